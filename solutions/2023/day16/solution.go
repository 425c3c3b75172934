// Package day16 solves The Floor Will Be Lava.
//
// A beam that meets the end of a splitter may as well split too, as the half
// that turns back lights only what is already lit. So the splitters form a small
// graph. Most of them feed one another, and any splitter of that core lights the
// same tiles, so part 2 follows the core once instead of once for each entry.
package day16

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
)

func init() { puzzle.Register[Solution](2023, 16) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	return build(in).energize(beam{geom.Pt(-1, 0), geom.East.Delta()}), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	c := build(in)
	c.findCore()
	best, size := 0, c.floor.Size()
	for x := range size.X {
		best = max(best, c.energize(beam{geom.Pt(x, -1), geom.South.Delta()}), c.energize(beam{geom.Pt(x, size.Y), geom.North.Delta()}))
	}
	for y := range size.Y {
		best = max(best, c.energize(beam{geom.Pt(-1, y), geom.East.Delta()}), c.energize(beam{geom.Pt(size.X, y), geom.West.Delta()}))
	}
	return best, nil
}
