package leaderboard

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// document is the site's JSON, as far as it is the same in every year.
type document struct {
	Event   json.Number      `json:"event"`
	NumDays int              `json:"num_days"`
	Members map[int64]member `json:"members"`
}

type member struct {
	Name       string               `json:"name"`
	Score      json.Number          `json:"local_score"`
	Stars      json.Number          `json:"stars"`
	Completion map[int]map[int]star `json:"completion_day_level"` // by day and part
}

type star struct {
	At json.Number `json:"get_star_ts"`
}

// integer reads a JSON number or, as older boards have it, a string of digits.
func integer(n json.Number) int {
	value, _ := n.Int64() // 0 for null
	return int(value)
}

// Parse reads the site's JSON.
func Parse(data []byte) (Board, error) {
	var doc document
	if err := json.Unmarshal(data, &doc); err != nil {
		return Board{}, errors.New(human.Line(err.Error())) // it can quote a key
	}
	b := Board{Year: integer(doc.Event)}
	if doc.Members == nil || calendar.CheckYear(b.Year) != nil {
		return Board{}, errors.New("it lacks its members or its year")
	}
	const longestEvent = 25
	b.Days = cmp.Or(min(max(doc.NumDays, 0), longestEvent), calendar.Days(b.Year))
	for id, m := range doc.Members {
		row := Member{
			ID: id, Score: integer(m.Score), Stars: integer(m.Stars), Times: map[int]Times{},
			Name: cmp.Or(human.Line(m.Name), fmt.Sprintf("(anonymous user #%d)", id)),
		}
		for day := 1; day <= b.Days; day++ {
			row.addStars(calendar.Date{Year: b.Year, Day: day}, m.Completion[day])
		}
		b.Members = append(b.Members, row)
	}
	rank(b.Members, byScore, byStars)
	return b, nil
}

func (m *Member) addStars(date calendar.Date, stars map[int]star) {
	for part := 1; part <= 2; part++ {
		star, ok := stars[part]
		if !ok {
			return
		}
		at := time.Unix(int64(integer(star.At)), 0)
		m.Times[date.Day] = append(m.Times[date.Day], max(at.Sub(date.Unlock()), 0))
		if at.After(m.lastStar) {
			m.lastStar = at
		}
	}
}
