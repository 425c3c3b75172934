package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/choice"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace"
)

// dateFlags are the other way to write YEAR and DAY.
func dateFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "year", Aliases: []string{"y"}, Usage: "the `YEAR`"},
		&cli.StringFlag{Name: "day", Aliases: []string{"d"}, Usage: "the `DAY`"},
	}
}

func allFlag() cli.Flag { return on("all", "every day of every year", "a") }

// chosenAnd returns the year and day on the command line, each 0 if it is not
// given, and the arguments after them. A day alone is of the current folder's
// year, or else of the latest event.
func (s *session) chosenAnd(c *cli.Context) (date calendar.Date, rest []string, err error) {
	var chosen choice.Choice
	if c.IsSet("year") {
		chosen.Year, err = choice.Year(c.String("year"))
	}
	if c.IsSet("day") && err == nil {
		chosen.Day, err = choice.Day(c.String("day"))
	}
	if err == nil {
		chosen, rest, err = choice.Parse(chosen, c.Args().Slice())
	}
	if date = calendar.Date(chosen); err == nil && date.Day != 0 {
		date.Year = cmp.Or(date.Year, s.impliedYear())
		err = date.Check()
	}
	if err != nil {
		return calendar.Date{}, nil, usageError{err}
	}
	return date, rest, nil
}

// chosen is chosenAnd for a command that takes no other argument.
func (s *session) chosen(c *cli.Context) (calendar.Date, error) {
	date, rest, err := s.chosenAnd(c)
	if len(rest) > 0 {
		return date, usagef("%q is one argument too many; see aoc help %s", rest[0], c.Command.Name)
	}
	return date, err
}

// oneDay returns the day that is chosen or implied. It need not be written.
func (s *session) oneDay(c *cli.Context) (calendar.Date, error) {
	date, err := s.chosen(c)
	switch {
	case err != nil || date.Day != 0:
		return date, err
	case date.Year != 0:
		return date, usagef("give a day too, as in aoc %s %d 1", c.Command.Name, date.Year)
	}
	return s.impliedDay(c)
}

// impliedYear returns the year of the current folder, else of the latest event.
func (s *session) impliedYear() int {
	return cmp.Or(s.ws.DayAt(s.dir).Year, calendar.LatestYear(s.clock.Now()))
}

// impliedDay returns the day of the current folder, else today's puzzle, else
// the day edited last.
func (s *session) impliedDay(c *cli.Context) (calendar.Date, error) {
	if date := s.ws.DayAt(s.dir); date.Day != 0 {
		return date, nil
	}
	if date, ok := calendar.Today(s.clock.Now()); ok {
		return date, nil
	}
	if date, ok := s.ws.LastEdited(); ok && s.ws.OnDisk() {
		s.hintf("taking %s, the day edited last", date)
		return date, nil
	}
	if s.ws.OnDisk() {
		return calendar.Date{}, usagef("no day is written, so name one; %s", s.howToStart(calendar.Date{Year: calendar.LatestYear(s.clock.Now()), Day: 1}))
	}
	return calendar.Date{}, usagef("choose a day, as in aoc %s 2023 17; aoc list shows the days", c.Command.Name)
}

// writtenDays returns the days that are chosen or implied, all with solutions.
// There are none only under --all.
func (s *session) writtenDays(c *cli.Context) ([]calendar.Date, error) {
	date, err := s.chosen(c)
	switch {
	case err != nil:
		return nil, err
	case c.Bool("all") && date.Day != 0:
		return nil, usagef("--all and a day are both given; choose one")
	case c.Bool("all") && date.Year == 0:
		return s.ws.Days(), nil
	case date.Year == 0:
		if date, err = s.impliedDay(c); err != nil {
			return nil, err
		}
	case date.Day == 0:
		days := slices.DeleteFunc(s.ws.Days(), func(d calendar.Date) bool { return d.Year != date.Year })
		if len(days) == 0 {
			return nil, fmt.Errorf("no day of %d has a solution; %s", date.Year, s.howToStart(calendar.Date{Year: date.Year, Day: 1}))
		}
		return days, nil
	}
	return []calendar.Date{date}, s.needSolution(date)
}

// needSolution reports a day that is not written.
func (s *session) needSolution(date calendar.Date) error {
	if s.ws.Has(date) {
		return nil
	}
	return fmt.Errorf("%s has no solution in %s; %s", date, workspace.DayDir(date), s.howToStart(date))
}

func (s *session) howToStart(date calendar.Date) string {
	if !s.ws.OnDisk() {
		return "outside a workspace there are only the days in aoc list, so change to yours or make one with aoc init DIR"
	}
	return "start one with aoc new " + spelled(date)
}

// spelled returns a date as it is typed: 2023 17.
func spelled(date calendar.Date) string { return fmt.Sprintf("%d %d", date.Year, date.Day) }
