package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/progress"
)

func (s *session) statusCommand() *cli.Command {
	return &cli.Command{
		Name: "status", Category: categorySite,
		Usage:     "show which days are written, pinned and starred",
		UsageText: "aoc status [YEAR] [flags]",
		Description: about("Shows a calendar of all years, or one in detail. Only --sync makes requests.",
			"aoc status", "aoc status 2023 --sync"),
		Flags:  []cli.Flag{yearFlag(), on("sync", "read the stars from the site's calendar first")},
		Action: s.opened(s.showStatus),
	}
}

func yearFlag() cli.Flag { return dateFlags()[0] }

func (s *session) showStatus(c *cli.Context) error {
	chosen, err := s.chosen(c)
	if err != nil {
		return err
	}
	if chosen.Day != 0 {
		return usagef("aoc status takes a year but no day, as in aoc status %d", chosen.Year)
	}
	var syncErr error // what is stored is worth showing all the same
	if c.Bool("sync") {
		syncErr = s.syncStars(c, chosen.Year)
	}
	account, _ := s.settings.Site() // a fault in these settings stops no offline command
	source := progress.Source{Workspace: s.ws, Inputs: s.settings.InputsDir, Token: account.Token, Now: s.clock.Now()}
	numbers := []int{chosen.Year}
	if chosen.Year == 0 {
		numbers = source.Years()
	}
	var years []progress.Year
	synced := c.Bool("sync")
	for _, number := range numbers {
		year, err := source.Year(number)
		if err != nil {
			s.warnf("%v", err)
		}
		years, synced = append(years, year), synced || !year.Synced.IsZero()
	}
	if chosen.Year == 0 {
		s.printYears(years)
	} else {
		s.printYear(years[0])
	}
	if !synced {
		s.hintf("these are the stars that aoc has seen; --sync reads the rest from the site")
	}
	return syncErr
}

// syncStars reads one year's calendar, or with 0 every year's.
func (s *session) syncStars(c *cli.Context, year int) error {
	client, err := s.siteClient()
	if err != nil {
		return err
	}
	announce := func(year int) { s.status(fmt.Sprintf("reading the calendar of %d", year)) }
	if year == 0 {
		missing, err := progress.SyncAll(c.Context, client, s.settings.InputsDir, announce)
		if len(missing) > 0 {
			s.warnf("no stars were read for the years %v, as the site has no calendar for them (404)", missing)
		}
		return err
	}
	announce(year)
	return progress.Sync(c.Context, client, s.settings.InputsDir, year)
}

func (s *session) printYears(years []progress.Year) {
	const days = 25
	ruler := dayRuler(days)
	fmt.Fprintf(s.out, "      %s      %s\n", s.out.bold(runewidth.FillRight("Stars", len(ruler))), s.out.bold("Solutions"))
	fmt.Fprintln(s.out, s.out.faint(strings.TrimRight("      "+ruler+"      "+ruler, " ")))
	var allWritten, allPinned, allStars int
	for _, year := range years {
		strip := func(mark func(progress.Day) string) string {
			return dayStrip(days, func(day int) string {
				if day > len(year.Days) || year.Days[day-1].Locked && !year.Days[day-1].Written {
					return " "
				}
				return mark(year.Days[day-1])
			})
		}
		written, pinned, stars := year.Totals()
		fmt.Fprintf(s.out, "%d  %s %2d   %s %2d\n", year.Year,
			strip(func(d progress.Day) string { return s.out.starMark(d.Stars) }), stars, strip(s.out.solutionMark), written)
		allWritten, allPinned, allStars = allWritten+written, allPinned+pinned, allStars+stars
	}
	fmt.Fprintf(s.out, "\n      %s two stars  %s one star%12s%s written  %s pinned  %s both\n",
		s.out.starMark(2), s.out.starMark(1), "", s.out.cyan("w"), s.out.cyan("p"), s.out.green("#"))
	fmt.Fprintf(s.out, "\n%s\n", totals(allWritten, allPinned, allStars))
}

func (s *stream) solutionMark(d progress.Day) string {
	switch {
	case d.Written && d.HasPin():
		return s.green("#")
	case d.Written:
		return s.cyan("w")
	case d.HasPin():
		return s.cyan("p")
	}
	return s.faint(".")
}

func (s *session) printYear(year progress.Year) {
	const layout, titleWidth = "%-7s  %s  %-7s  %-5s  %-6s  %s", 40
	fmt.Fprintln(s.out, s.out.faint(fmt.Sprintf(layout, "Day", "Stars", "Written", "Input", "Pinned", "Puzzle")))
	yes := map[bool]string{true: "yes", false: "-"}
	pinned := map[[2]bool]string{{true, false}: "1", {false, true}: "2", {true, true}: "1 2"}
	for _, d := range year.Days {
		stars := s.out.yellow(fmt.Sprintf("%-5s", strings.Repeat("*", d.Stars)))
		if d.Stars == 0 {
			stars = "-    "
		}
		title := runewidth.Truncate(d.Title, titleWidth, "…")
		if d.Locked {
			title = s.out.faint("(locked)")
		}
		row := fmt.Sprintf(layout, d.Date, stars, yes[d.Written], yes[d.Input], cmp.Or(pinned[d.Pinned], "-"), title)
		fmt.Fprintln(s.out, strings.TrimRight(row, " "))
	}
	fmt.Fprintf(s.out, "\n%s\n", totals(year.Totals()))
	if !year.Synced.IsZero() {
		s.hintf("the site's calendar was last read on %s", year.Synced.Local().Format(time.DateOnly))
	}
}

func totals(written, pinned, stars int) string {
	return fmt.Sprintf("%s, %s written, %d pinned", plural(stars, "star"), plural(written, "day"), pinned)
}
