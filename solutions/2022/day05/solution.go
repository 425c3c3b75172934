// Package day05 solves Supply Stacks.
//
// Both cranes move the same crates. The one that lifts them singly puts them down
// in reverse order.
package day05

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 5) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return rearrange(in, true) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return rearrange(in, false) }

func rearrange(in *puzzle.Input, singly bool) (string, error) {
	drawing, moves := in.Text(), ""
	if at := strings.Index(drawing, "move"); at >= 0 {
		drawing, moves = drawing[:at], drawing[at:]
	}
	stacks := read(drawing)
	var n, from, to int
	for line := range parse.MustScanLines(moves, "move {} from {} to {}", &n, &from, &to) {
		if from, to = from-1, to-1; min(from, to, n) < 0 || max(from, to) >= len(stacks) || n > len(stacks[from]) {
			return "", parse.Errorf(line, 0, "there is no such stack, or it has too few crates")
		}
		left := len(stacks[from]) - n
		lifted := stacks[from][left:]
		if singly && from != to {
			slices.Reverse(lifted)
		}
		stacks[from] = stacks[from][:left]
		stacks[to] = append(stacks[to], lifted...)
	}
	var tops []byte
	for _, stack := range stacks {
		tops = append(tops, stack[max(len(stack)-1, 0):]...)
	}
	return string(tops), nil
}

// read returns the stacks, each from the bottom up.
func read(drawing string) [][]byte {
	g := parse.Must(grid.ParsePadded(drawing))
	stacks := make([][]byte, len(parse.Must(parse.Ints(string(g.Row(g.Height()-1))))))
	for _, p := range slices.Backward(g.FindAll('[')) {
		if i := p.X / 4; p.X%4 != 0 || i >= len(stacks) || p.Y+len(stacks[i]) != g.Height()-2 || g.AtOr(p.Add(geom.Pt(2, 0)), 0) != ']' {
			panic(g.Errorf(p, "want a crate such as [A] that stands on a numbered stack; has the line lost its leading spaces?"))
		}
		stacks[p.X/4] = append(stacks[p.X/4], g.At(p.Step(geom.East)))
	}
	return stacks
}
