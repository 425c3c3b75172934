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

type Solution struct{}

const width, height = 40, 6

func (Solution) Part1(in *puzzle.Input) (any, error) {
	xs, strength := run(in, 220), 0
	for tick := 20; tick <= len(xs); tick += 40 {
		strength = num.MustAdd(strength, num.MustMul(tick, xs[tick-1]))
	}
	return strength, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	xs, screen := run(in, width*height), grid.New[bool](width, height)
	for p := range screen.All() {
		screen.Set(p, uint(xs[screen.Index(p)]-p.X+1) <= 2) // the sprite reaches 1 to either side
	}
	return screen, nil
}

// run returns the register's value during each of the first n cycles.
func run(in *puzzle.Input, n int) []int {
	xs, x := make([]int, 0, width*height), 1
	for _, row := range in.Rows() {
		if amount, adds := strings.CutPrefix(row, "addx "); adds {
			xs, x = append(xs, x, x), num.MustAdd(x, parse.Must(parse.Int(amount)))
		} else if xs = append(xs, x); row != "noop" {
			panic(parse.Errorf(row, 0, "want addx or noop, got %q", row))
		}
	}
	if len(xs) < n {
		panic(parse.Errorf(in.Text(), len(in.Text()), "the program ends after %d cycles of the %d that are needed", len(xs), n))
	}
	return xs[:n]
}
