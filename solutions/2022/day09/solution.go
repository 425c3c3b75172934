// Package day09 solves Rope Bridge.
//
// A knot that is pulled moves one step towards the one ahead on each axis. Once a
// knot stays where it is, so do all behind it.
package day09

import (
	"errors"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 9) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return tailVisits(in, 2) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return tailVisits(in, 10) }

func tailVisits(in *puzzle.Input, knots int) (int, error) {
	motions, err := parse.Lines(in.Text(), read)
	rope := make([]geom.Point, knots)
	var visited grid.Unbounded[bool]
	visited.Set(rope[knots-1], true)
	for _, m := range motions {
		for range m.steps {
			if rope[0] = rope[0].Step(m.way); follow(rope) {
				visited.Set(rope[knots-1], true)
			}
		}
	}
	return visited.Count(), err
}

// follow moves the knots after the head, and reports whether the tail moved.
func follow(rope []geom.Point) bool {
	for i := 1; i < len(rope); i++ {
		gap := rope[i-1].Sub(rope[i])
		if gap.X*gap.X+gap.Y*gap.Y <= 2 {
			return false
		}
		rope[i] = rope[i].Add(geom.Pt(num.Sign(gap.X), num.Sign(gap.Y)))
	}
	return true
}

type motion struct {
	way   geom.Direction
	steps uint
}

func read(line string) (m motion, err error) {
	var letter byte
	parse.MustScan(line, "{} {}", &letter, &m.steps)
	way, ok := geom.ParseDirection(letter)
	if !ok {
		return m, errors.New("want U, D, L or R")
	}
	return motion{way, m.steps}, nil
}
