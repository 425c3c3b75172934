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

// Register makes S the solution of a day. Call it from init.
//
// A date that is taken, has no puzzle or is not that of the package's folder is
// a mistake that [New] reports, so that it fails that day and no other.
func Register[S any, P interface {
	*S
	Solution
}](year, day int) {
	// This body is compiled into each day on every edit, so it does the least.
	register(calendar.Date{Year: year, Day: day}, entry{fresh: func() Solution { return P(new(S)) }})
}

// RegisterVariant adds S as another way to solve a day, beside the one given to
// [Register]: a slow and sure one, say, to check a clever one against.
//
// The name is made of letters, digits, '-' and '_', and is neither "main" nor
// "all". A bad or repeated name fails the day, as a bad date does.
func RegisterVariant[S any, P interface {
	*S
	Solution
}](year, day int, name string) {
	register(calendar.Date{Year: year, Day: day}, entry{isVariant: true, name: name, fresh: func() Solution { return P(new(S)) }})
}

// New returns a fresh value of the solution registered for a day.
func New(year, day int) (Solution, error) { return NewVariant(year, day, "") }

// NewVariant returns a fresh value of one of a day's [Variants]. The names ""
// and "main" give the solution that [New] does.
func NewVariant(year, day int, name string) (Solution, error) {
	date := calendar.Date{Year: year, Day: day}
	if name == "main" {
		name = ""
	}
	d := registry[date]
	if d.err != nil {
		return nil, d.err
	}
	if _, ok := d.find(""); !ok {
		return nil, fmt.Errorf("nothing is registered for %s; add func init() { puzzle.Register[Solution](%d, %d) }", date, year, day)
	}
	e, ok := d.find(name)
	if !ok {
		return nil, fmt.Errorf("%s has no variant called %s; it has %s", date, name, strings.Join(append([]string{"main"}, Variants(year, day)...), ", "))
	}
	return e.fresh(), nil
}

// Variants returns the names given to [RegisterVariant] for a day, in order of
// registration. There are none if a mistake in registering fails the day.
func Variants(year, day int) []string {
	d := registry[calendar.Date{Year: year, Day: day}]
	if _, ok := d.find(""); !ok || d.err != nil {
		return nil
	}
	var names []string
	for _, e := range d.entries {
		if e.isVariant {
			names = append(names, e.name)
		}
	}
	return names
}
