// Package day09 solves Rope Bridge.
//
// A knot that is pulled moves one step towards the one ahead on each axis. Once a
// knot stays where it is, so do all behind it.
package day09

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 9) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return tailVisits(in, 2) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return tailVisits(in, 10) }

func tailVisits(in *puzzle.Input, knots int) (int, error) {
	rope := make([]geom.Point, knots)
	var visited grid.Unbounded[byte]
	visited.Set(rope[knots-1], '#')
	var letter byte
	var steps int
	for line := range parse.MustScanLines(in.Text(), "{} {}", &letter, &steps) {
		way, ok := geom.ParseDirection(letter)
		if !ok || steps < 0 {
			return 0, parse.Errorf(line, 0, "want U, D, L or R, and a number with no sign")
		}
		for range steps {
			if rope[0] = rope[0].Step(way); follow(rope) {
				visited.Set(rope[knots-1], '#')
			}
		}
	}
	return visited.Count(), nil
}

// follow moves the knots after the head, and reports whether the tail moved.
func follow(rope []geom.Point) bool {
	for i := 1; i < len(rope); i++ {
		gap := rope[i-1].Sub(rope[i])
		if gap.X*gap.X+gap.Y*gap.Y <= 2 {
			return false
		}
		rope[i] = rope[i].Add(geom.Pt(max(-1, min(gap.X, 1)), max(-1, min(gap.Y, 1))))
	}
	return true
}
