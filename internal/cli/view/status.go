package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"

	"github.com/aoc/aoc/internal/app/status"
	"github.com/aoc/aoc/internal/human"
)

// List shows a row for each day.
func (c *Console) List(days []status.Day, asJSON bool) {
	const layout = "%-7s  %s  %8s  %-5s  %s"
	if len(days) > 0 && !asJSON {
		fmt.Fprintln(c.out, c.out.faint(fmt.Sprintf(layout, "Day", cell("Puzzle", 40), "Examples", "Input", "Pinned")))
	}
	for _, d := range days {
		if asJSON {
			printJSON(c.out, d)
		} else {
			fmt.Fprintf(c.out, layout+"\n", d.Date(), cell(d.Title, 40), fmt.Sprint(d.Examples), yes(d.HasInput), pinned(d))
		}
	}
}

func yes(b bool) string { return map[bool]string{true: "yes", false: "-"}[b] }

func pinned(d status.Day) string { return cmp.Or(strings.Trim(fmt.Sprint(d.Pinned), "[]"), "-") }

// Years shows a calendar of several years, or one in detail.
func (c *Console) Years(years []status.Year, justSynced bool) {
	if len(years) == 1 {
		c.printYear(years[0])
	} else {
		c.printYears(years)
	}
	var written, pinned, stars int
	for _, year := range years {
		w, p, s := totals(year)
		written, pinned, stars = written+w, pinned+p, stars+s
	}
	fmt.Fprintf(c.out, "\n%s, %s written, %d pinned\n", human.Plural(stars, "star"), human.Plural(written, "day"), pinned)
	if synced := slices.ContainsFunc(years, func(y status.Year) bool { return !y.Synced.IsZero() }); !synced && !justSynced {
		c.Hintf("these are the stars that aoc has seen; --sync reads the rest from the site")
	} else if synced && len(years) == 1 {
		c.Hintf("the site's calendar was last read on %s", years[0].Synced.Local().Format(time.DateOnly))
	}
}

// totals returns how many days are written and have an answer pinned, and the stars.
func totals(y status.Year) (written, pinned, stars int) {
	for _, d := range y.Days {
		if d.Written {
			written++
		}
		pinned, stars = pinned+min(len(d.Pinned), 1), stars+d.Stars
	}
	return written, pinned, stars
}

func (c *Console) printYears(years []status.Year) {
	const days = 25
	ruler := dayRuler(days)
	fmt.Fprintf(c.out, "      %s      %s\n", c.out.bold(runewidth.FillRight("Stars", len(ruler))), c.out.bold("Solutions"))
	fmt.Fprintln(c.out, c.out.faint(strings.TrimRight("      "+ruler+"      "+ruler, " ")))
	for _, year := range years {
		strip := func(mark func(status.Day) string) string {
			return dayStrip(days, func(day int) string {
				if day > len(year.Days) || year.Days[day-1].Locked && !year.Days[day-1].Written {
					return " "
				}
				return mark(year.Days[day-1])
			})
		}
		written, _, stars := totals(year)
		fmt.Fprintf(c.out, "%d  %s %2d   %s %2d\n", year.Year,
			strip(func(d status.Day) string { return c.out.starMark(d.Stars) }), stars, strip(c.out.solutionMark), written)
	}
	fmt.Fprintf(c.out, "\n      %s two stars  %s one star%12s%s written  %s pinned  %s both\n",
		c.out.starMark(2), c.out.starMark(1), "", c.out.cyan("w"), c.out.cyan("p"), c.out.green("#"))
}

func (s *stream) solutionMark(d status.Day) string {
	switch {
	case d.Written && len(d.Pinned) > 0:
		return s.green("#")
	case d.Written:
		return s.cyan("w")
	case len(d.Pinned) > 0:
		return s.cyan("p")
	}
	return s.faint(".")
}

func (c *Console) printYear(year status.Year) {
	const layout, titleWidth = "%-7s  %s  %-7s  %-5s  %-6s  %s", 40
	fmt.Fprintln(c.out, c.out.faint(fmt.Sprintf(layout, "Day", "Stars", "Written", "Input", "Pinned", "Puzzle")))
	for _, d := range year.Days {
		stars := [...]string{"-    ", c.out.yellow("*    "), c.out.yellow("**   ")}[d.Stars]
		title := runewidth.Truncate(d.Title, titleWidth, "…")
		if d.Locked {
			title = c.out.faint("(locked)")
		}
		row := fmt.Sprintf(layout, d.Date(), stars, yes(d.Written), yes(d.HasInput), pinned(d), title)
		fmt.Fprintln(c.out, strings.TrimRight(row, " "))
	}
}

// daysInGroup is how many days of a strip stand together, to be counted at a glance.
const daysInGroup = 5

// dayStrip returns a mark, one column wide, for each of days 1 to days.
func dayStrip(days int, mark func(day int) string) string {
	var strip strings.Builder
	for day := 1; day <= days; day++ {
		if day > 1 && day%daysInGroup == 1 {
			strip.WriteByte(' ')
		}
		strip.WriteString(mark(day))
	}
	return strip.String()
}

// dayRuler returns the numbers that go above a strip, just as wide.
func dayRuler(days int) string {
	var ruler strings.Builder
	for day := 1; day <= days; day += daysInGroup {
		fmt.Fprintf(&ruler, "%-*d ", daysInGroup, day)
	}
	return ruler.String()[:days+(days-1)/daysInGroup]
}

// starMark tells none, one and two stars apart with or without colour.
func (s *stream) starMark(stars int) string {
	return [...]string{s.faint("."), "+", s.yellow("*")}[stars]
}
