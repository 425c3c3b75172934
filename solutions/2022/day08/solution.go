// Package day08 solves Treetop Tree House.
//
// From outside, a line of trees shows each one that is taller than all before it.
// From a tree, no view reaches past the edge, which rules most trees out of part 2
// before they have looked all four ways.
package day08

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 8) }

type Solution struct{}

const heights = "0123456789"

func (Solution) Part1(in *puzzle.Input) (any, error) {
	forest := parse.Must(grid.ParseOnly(in.Text(), heights))
	seen, last := grid.New[bool](forest.Width(), forest.Height()), forest.Last()
	corners := [4]geom.Point{geom.West: {X: last.X}, geom.North: last, geom.East: {Y: last.Y}}
	for _, inward := range geom.Directions() {
		for edge := corners[inward]; forest.Contains(edge); edge = edge.Step(inward.Left()) {
			for p, tallest := edge, byte(0); tallest < '9' && forest.Contains(p); p = p.Step(inward) {
				if forest.At(p) > tallest {
					tallest = forest.At(p)
					seen.Set(p, true)
				}
			}
		}
	}
	return seen.Count(true), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	forest := parse.Must(grid.ParseOnly(in.Text(), heights))
	trees, width, best := forest.Cells(), forest.Width(), 0
	for p := range forest.All() {
		i, beyond := forest.Index(p), forest.Last().Sub(p)
		if across := view(trees, i, -1, p.X) * view(trees, i, 1, beyond.X); across*p.Y*beyond.Y > best {
			best = max(best, across*view(trees, i, -width, p.Y)*view(trees, i, width, beyond.Y))
		}
	}
	return best, nil
}

// view returns how many trees the one at i sees, of the n that lie one way.
func view(trees []byte, i, stride, n int) int {
	for seen := 1; seen < n; seen++ {
		if trees[i+seen*stride] >= trees[i] {
			return seen
		}
	}
	return n
}
