// Package puzzle maps each year and day to its solution, and gives a solution
// its input.
//
// A day is a package in solutions/YYYY/dayDD that registers one type:
//
//	func init() { puzzle.Register[Solution](2023, 17) }
package puzzle

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/aoc/aoc/internal/shipped/calendar"
	_ "github.com/aoc/aoc/internal/shipped/child" // guards a worker from before any day's init
)

// A Solution solves both parts of one day.
//
// Each input gets a fresh zero value, on which Part1 and then Part2 are called,
// so pointer receivers can share work. Part2 must also work when called alone.
//
// An answer is an integer, a string or a [fmt.Stringer]. One of several lines
// is a picture, and its block letters are what counts.
type Solution interface {
	Part1(in *Input) (any, error)
	Part2(in *Input) (any, error)
}

// ErrUnsolved is what a part returns until it is written. It is not a failure.
var ErrUnsolved = errors.New("not solved yet")

type entry struct {
	name  string // of the registered type
	fresh func() Solution
	err   error
}

var registry = map[calendar.Date]entry{}

// Register makes S the solution of a day. Call it from init.
//
// A date that is taken, has no puzzle or is not that of the package's folder is
// a mistake that [New] reports, so that it fails that day and no other.
func Register[S any, P interface {
	*S
	Solution
}](year, day int) {
	// This body is compiled into each day on every edit, so it does the least.
	registerType(calendar.Date{Year: year, Day: day}, func() Solution { return P(new(S)) })
}

func registerType(date calendar.Date, fresh func() Solution) {
	t := reflect.TypeOf(fresh()).Elem()
	register(t.PkgPath(), t.String(), date, fresh)
}

func register(pkgPath, name string, date calendar.Date, fresh func() Solution) {
	e := entry{name: name, fresh: fresh}
	folder, inFolder := calendar.FromPath(strings.TrimSuffix(pkgPath, "_test"))
	if !inFolder {
		folder = date
	}
	if err := date.Check(); err != nil {
		e.err = fmt.Errorf("%s is registered as %s, but %w", name, date, err)
	} else if folder != date {
		e.err = fmt.Errorf("%s is registered as %s, but its folder is solutions/%s; give Register the date (%d, %d)",
			name, date, folder.Path(), folder.Year, folder.Day)
	}
	if first, taken := registry[folder]; taken && e.err == nil {
		e.err = first.err
		if e.err == nil {
			e.err = fmt.Errorf("%s is registered twice, by %s and %s; remove one call of Register", date, first.name, name)
		}
	}
	registry[folder] = e
}

// New returns a fresh value of the solution registered for a day.
func New(year, day int) (Solution, error) {
	date := calendar.Date{Year: year, Day: day}
	e, ok := registry[date]
	if !ok {
		return nil, fmt.Errorf("nothing is registered for %s; add func init() { puzzle.Register[Solution](%d, %d) }", date, year, day)
	}
	if e.err != nil {
		return nil, e.err
	}
	return e.fresh(), nil
}
