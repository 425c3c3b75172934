// Package day10 solves Cathode-Ray Tube.
//
// Each word of the program takes one cycle: noop and addx change nothing, and the
// number after addx is added as its cycle ends.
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
	screen := grid.New[bool](width, height)
	for i, x := range run(in, width*height) {
		screen.Cells()[i] = x-1 <= i%width && i%width <= x+1
	}
	return screen, nil
}

// run returns the register's value during each of the first n cycles.
func run(in *puzzle.Input, n int) []int {
	xs, x, adding := make([]int, 0, n), 1, false
	for word := range strings.FieldsSeq(in.Text()) {
		xs = append(xs, x)
		if adding {
			x, adding = num.MustAdd(x, parse.Must(parse.Int(word))), false
		} else if adding = word == "addx"; !adding && word != "noop" {
			panic(parse.Errorf(word, 0, "want addx or noop, got %q", word))
		}
		if len(xs) == n {
			return xs
		}
	}
	panic(parse.Errorf(in.Text(), len(in.Text()), "the program ends after %d cycles of the %d that are needed", len(xs), n))
}
