// Package day16 solves The Floor Will Be Lava.
//
// A beam runs from one splitter to the next, which makes a small graph of beams.
// Most of them feed one another, and any beam of that core lights the same
// tiles, so part 2 follows the core once instead of once for each entry.
package day16

import (
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2023, 16) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	c, err := build(in.Text())
	if err != nil {
		return nil, err
	}
	return c.energize(beam{At: geom.Pt(-1, 0), Facing: geom.East}), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	c, err := build(in.Text())
	if err != nil {
		return nil, err
	}
	entries := c.entries()
	groups, err := pathfinding.StrongComponents(c.graph(), entries...)
	if err != nil {
		return nil, err
	}
	core := slices.MaxFunc(groups, func(a, b []beam) int { return len(a) - len(b) })
	c.energize(core[0])
	coreLit := c.lit.Clone()
	for _, b := range core {
		c.known[b] = coreLit
	}
	best := 0
	for _, entry := range entries {
		best = max(best, c.energize(entry))
	}
	return best, nil
}
