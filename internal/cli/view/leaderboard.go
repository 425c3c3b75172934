package view

import (
	"fmt"
	"strconv"
	"time"

	"github.com/mattn/go-runewidth"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/leaderboard"
)

// Board shows a leaderboard, or with a day that is not 0 its solve times.
func (c *Console) Board(id uint64, b leaderboard.Result, day int, asJSON bool, now time.Time) {
	switch {
	case asJSON:
		printJSON(c.out, b.Report(id, day))
	case day != 0:
		c.printBoardDay(id, b.Board, day)
	default:
		c.printBoard(id, b.Board)
	}
	if age := now.Sub(b.Fetched); b.Warning != nil {
		c.Warnf("%v", b.Warning)
	} else if b.Cached {
		c.Hintf("cached %s ago; the site may be asked again in %s", human.Span(age), human.Span(leaderboard.MaxAge-age))
	}
}

func (c *Console) printBoard(id uint64, b leaderboard.Board) {
	ruler := dayRuler(b.Days)
	c.printMembers(fmt.Sprintf("Leaderboard %d · %d", id, b.Year), b.Members, ruler, func(m leaderboard.Member) string {
		return dayStrip(b.Days, func(day int) string { return c.out.starMark(len(m.Times[day])) })
	})
	fmt.Fprintf(c.out, "\n%s two stars  %s one star\n", c.out.starMark(2), c.out.starMark(1))
}

func (c *Console) printBoardDay(id uint64, b leaderboard.Board, day int) {
	const layout = "%9s  %9s  %9s"
	title := fmt.Sprintf("Leaderboard %d · %s · times since the unlock", id, calendar.Date{Year: b.Year, Day: day})
	c.printMembers(title, b.OnDay(day), fmt.Sprintf(layout, "Part 1", "Part 2", "Gap"), func(m leaderboard.Member) string {
		switch times := m.Times[day]; len(times) {
		case 2:
			return fmt.Sprintf(layout, solveTime(times[0]), solveTime(times[1]), solveTime(times[1]-times[0]))
		case 1:
			return fmt.Sprintf(layout, solveTime(times[0]), "-", "-")
		}
		return fmt.Sprintf(layout, "-", "-", "-")
	})
}

// printMembers prints a table with a column of cells under heading. Names come
// last, where no script, emoji or disagreement about their width can move a column.
func (c *Console) printMembers(title string, members []leaderboard.Member, heading string, column func(leaderboard.Member) string) {
	scoreWidth := len("Score")
	for _, m := range members {
		scoreWidth = max(scoreWidth, len(strconv.Itoa(m.Score)))
	}
	row := func(rank, score, stars, cell string) string {
		return fmt.Sprintf("%4s  %*s  %5s  %s  ", rank, scoreWidth, score, stars, cell)
	}
	header := row("Rank", "Score", "Stars", heading)
	width, _ := c.out.size()
	fmt.Fprintf(c.out, "%s\n\n%s\n", c.out.bold(title), c.out.faint(header+"Name"))
	for _, m := range members {
		rank, name := "-", m.Name
		if m.Rank > 0 {
			rank = strconv.Itoa(m.Rank)
		}
		if room := width - len(header); c.out.terminal && room > len("Name") {
			name = runewidth.Truncate(name, room, "…")
		}
		fmt.Fprintln(c.out, row(rank, strconv.Itoa(m.Score), strconv.Itoa(m.Stars), column(m))+name)
	}
}

// solveTime returns d as 01:02:03, or from a day on as 3d 2h.
func solveTime(d time.Duration) string {
	if d >= 24*time.Hour {
		return human.Span(d)
	}
	return time.Time{}.Add(max(d, 0)).Format(time.TimeOnly)
}
