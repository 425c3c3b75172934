// Package leaderboard reads private leaderboards, ranks their members, and asks the
// site for each no more often than its maintainer allows.
package leaderboard

import (
	"cmp"
	"slices"
	"time"
)

// A Board is a private leaderboard in one year.
type Board struct {
	Year    int
	Days    int      // in the event
	Members []Member // best first
}

// A Member is one row of a board.
type Member struct {
	Rank  int // from 1, and shared by equals; 0 for none
	ID    int64
	Name  string // printable, and never empty
	Score int
	Stars int
	Times map[int]Times // by day

	lastStar time.Time
}

// Times holds how long after the unlock each of a day's stars was earned, so
// its length is the number of stars.
type Times []time.Duration

// rank sorts members by compare, then by tiebreak, and numbers them.
func rank(members []Member, compare, tiebreak func(a, b Member) int) {
	slices.SortFunc(members, func(a, b Member) int { return cmp.Or(compare(a, b), tiebreak(a, b)) })
	for i := range members {
		members[i].Rank = i + 1
		if i > 0 && compare(members[i-1], members[i]) == 0 {
			members[i].Rank = members[i-1].Rank
		}
	}
}

func byScore(a, b Member) int { return cmp.Compare(b.Score, a.Score) }

func byStars(a, b Member) int {
	return cmp.Or(cmp.Compare(b.Stars, a.Stars), a.lastStar.Compare(b.lastStar), cmp.Compare(a.ID, b.ID))
}

// OnDay returns the members ranked by one day alone: two stars before one, then
// by the time of the last. Those with no star that day come last, with no rank.
func (b Board) OnDay(day int) []Member {
	members := slices.Clone(b.Members)
	rank(members, func(a, b Member) int {
		x, y := a.Times[day], b.Times[day]
		if len(x) != len(y) || len(x) == 0 {
			return len(y) - len(x)
		}
		return cmp.Compare(x[len(x)-1], y[len(y)-1])
	}, func(a, b Member) int { return cmp.Or(byScore(a, b), byStars(a, b)) })
	for i, m := range members {
		if len(m.Times[day]) == 0 {
			members[i].Rank = 0
		}
	}
	return members
}
