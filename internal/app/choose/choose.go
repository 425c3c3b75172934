// Package choose works out which days the user means, from what they name and
// from where and when they are.
package choose

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// A Choice is what the user named: a day, a year (Day is 0), or nothing.
type Choice struct {
	calendar.Date
	env     *app.Env
	command string
}

// Read returns what some words name, and the arguments after that. A day alone
// is of [Choice.ImpliedYear]. command is for messages.
func Read(env *app.Env, command string, words Words) (c Choice, rest []string, err error) {
	c = Choice{env: env, command: command}
	if c.Date, rest, err = words.parse(); err == nil && c.Day != 0 {
		c.Year = c.ImpliedYear()
		err = c.Check()
	}
	if err != nil {
		return Choice{}, nil, app.Usagef("%w", err)
	}
	return c, rest, nil
}

// ImpliedYear returns the year that is named, else that of the current folder,
// else that of the latest event.
func (c Choice) ImpliedYear() int {
	return cmp.Or(c.Year, c.env.Workspace.DayAt(c.env.Dir).Year, calendar.LatestYear(c.env.Clock.Now()))
}

// One returns the day that is named, else that of the current folder, else
// today's puzzle, else the day edited last. It need not be written.
func (c Choice) One() (calendar.Date, error) {
	ws := c.env.Workspace
	today, inEvent := calendar.Today(c.env.Clock.Now())
	switch here := ws.DayAt(c.env.Dir); {
	case c.Day != 0:
		return c.Date, nil
	case c.Year != 0:
		return c.Date, app.Usagef("give a day too, as in aoc %s %d 1", c.command, c.Year)
	case here.Day != 0:
		return here, nil
	case inEvent:
		return today, nil
	case !ws.OnDisk():
		return c.Date, app.Usagef("choose a day, as in aoc %s 2023 17; aoc list shows the days", c.command)
	}
	date, ok := ws.LastEdited()
	if !ok {
		return date, app.Usagef("no day is written, so name one; %w", c.env.HowToStart(calendar.Date{Year: c.ImpliedYear(), Day: 1}))
	}
	c.env.Hintf("taking %s, the day edited last", date)
	return date, nil
}

// Matching returns the written days that agree with all that is named.
func (c Choice) Matching() []calendar.Date {
	return slices.DeleteFunc(c.env.Workspace.Days(), func(d calendar.Date) bool {
		return c.Year != 0 && d.Year != c.Year || c.Day != 0 && d.Day != c.Day
	})
}

// CheckAll reports a day that is named although all are asked for.
func (c Choice) CheckAll(all bool) error {
	if all && c.Day != 0 {
		return app.Usagef("--all and a day are both given; choose one")
	}
	return nil
}

// Written returns the days that are named or implied, all with solutions. With
// all, nothing is implied, and there may be none.
func (c Choice) Written(all bool) ([]calendar.Date, error) {
	if err := c.CheckAll(all); err != nil {
		return nil, err
	}
	if c.Day == 0 && (all || c.Year != 0) {
		if days := c.Matching(); len(days) > 0 || c.Year == 0 {
			return days, nil
		}
		return nil, fmt.Errorf("no day of %d has a solution; %w", c.Year, c.env.HowToStart(calendar.Date{Year: c.Year, Day: 1}))
	}
	date, err := c.One()
	if err == nil {
		err = c.env.NeedSolution(date)
	}
	return []calendar.Date{date}, err
}

// WrittenOrAll is [Choice.Written], but gives every day where nothing is named and
// no written day is implied, as in a fresh clone in December.
func (c Choice) WrittenOrAll(all bool) ([]calendar.Date, error) {
	days, err := c.Written(all)
	if err != nil && c.Year == 0 {
		return c.Matching(), nil
	}
	return days, err
}

// Tonight returns today's puzzle. If the user would wait, it is the next one
// instead, unless today's has only just unlocked.
func Tonight(now time.Time, wait bool) (calendar.Date, bool) {
	today, ok := calendar.Today(now)
	if next, coming := calendar.Today(now.Add(24 * time.Hour)); wait && coming && (!ok || now.Sub(today.Unlock()) >= time.Hour) {
		return next, true
	}
	return today, ok
}
