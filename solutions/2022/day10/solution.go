// Package day10 solves Cathode-Ray Tube.
//
// Both parts read off the register's value during each cycle, which changes only
// as the second cycle of an addx ends.
package day10

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 10) }

type Solution struct{ xs puzzle.Shared[[]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	xs, strength := s.xs.Get(in, run), 0
	parse.MustHold(len(xs) >= 220, in.Text(), "the program ends before cycle 220")
	for tick := 20; tick <= 220; tick += 40 {
		strength = num.MustAdd(strength, num.MustMul(tick, xs[tick-1]))
	}
	return strength, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	xs, screen := s.xs.Get(in, run), grid.New[bool](40, 6)
	parse.MustHold(len(xs) >= screen.Len(), in.Text(), "the program ends before the screen is drawn")
	for p := range screen.All() {
		screen.Set(p, uint(xs[screen.Index(p)]-p.X+1) <= 2) // the sprite reaches 1 to either side
	}
	return screen, nil
}

// run returns the register's value during each cycle.
func run(in *puzzle.Input) []int {
	rows := in.Rows()
	xs, x := make([]int, 0, 2*len(rows)), 1
	for _, row := range rows {
		amount, adds := strings.CutPrefix(row, "addx ")
		parse.MustHold(adds || row == "noop", row, "want addx or noop")
		if xs = append(xs, x); adds {
			xs, x = append(xs, x), num.MustAdd(x, parse.Must(parse.Int(amount)))
		}
	}
	return xs
}
