// Package day14 solves Parabolic Reflector Dish.
//
// The square rocks cut each row and column into lanes, and a tilt stacks the
// round rocks of a lane at one end of it. So all that matters is how many each
// lane gets, and after a few spins that is nearly always the same as last time.
// Each tilt therefore hands the next only what changed since the spin before.
// The spins soon repeat, so most of them can be skipped.
package day14

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/cycle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 14) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	dish := parse.Must(grid.ParseOnly(in.Text(), ".#O"))
	north, load := newTilt(dish, geom.North), 0
	north.addAll(dish, 1)
	north.roll(func(cell, _ int) { load += dish.Height() - dish.Point(cell).Y })
	return load, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	dish := parse.Must(grid.ParseOnly(in.Text(), ".#O"))
	north, west, south, east := newTilt(dish, geom.North), newTilt(dish, geom.West), newTilt(dish, geom.South), newTilt(dish, geom.East)
	north.addAll(dish, 1)
	north.roll(west.add)
	north.addAll(dish, -1) // from now on its rocks come from the tilt to the east

	rocks := make([]byte, dish.Len()/8+1) // a bit for each cell, after a spin
	spin := func(load int) int {
		west.roll(south.add)
		south.roll(east.add)
		east.roll(func(cell, n int) {
			north.add(cell, n)
			rocks[cell/8] ^= 1 << (cell % 8)
			load += n * (dish.Height() - dish.Point(cell).Y)
		})
		north.roll(west.add)
		return load
	}
	return cycle.Skip(0, 1_000_000_000, spin, func(int) string { return string(rocks) }), nil
}
