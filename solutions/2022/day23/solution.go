// Package day23 solves Unstable Diffusion.
//
// With a bit for each tile, one operation applies a rule to 64 elves. Two elves
// can only propose the same tile from opposite sides, as any others would have
// seen each other, so a clash is as easy to find as a neighbour.
package day23

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 23) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	elves := read(in)
	for round := range 10 {
		elves.spread(round)
	}
	points := elves.points()
	_, size := geom.Bounds(points)
	return size.X*size.Y - len(points), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	elves := read(in)
	patience := 1000 + 10*len(elves.points())
	for round := range patience {
		if !elves.spread(round) {
			return round + 1, nil
		}
	}
	return nil, fmt.Errorf("the elves are still moving after %d rounds", patience)
}

func read(in *puzzle.Input) *grove {
	return plant(parse.Must(grid.ParseOnly(in.Text(), ".#")).FindAll('#'))
}
