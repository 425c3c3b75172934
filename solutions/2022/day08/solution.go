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

func (Solution) Part1(in *puzzle.Input) (any, error) {
	forest := read(in)
	seen := grid.New[bool](forest.Width(), forest.Height())
	lookIn := func(p, step geom.Point) {
		for tallest := byte(0); tallest < '9' && forest.Contains(p); p = p.Add(step) {
			if forest.At(p) > tallest {
				tallest = forest.At(p)
				seen.Set(p, true)
			}
		}
	}
	last := forest.Last()
	for i := range max(forest.Width(), forest.Height()) {
		lookIn(geom.Pt(i, 0), geom.South.Delta())
		lookIn(geom.Pt(i, last.Y), geom.North.Delta())
		lookIn(geom.Pt(0, i), geom.East.Delta())
		lookIn(geom.Pt(last.X, i), geom.West.Delta())
	}
	return seen.Count(true), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	forest := read(in)
	trees, width, best := forest.Cells(), forest.Width(), 0
	for p := range forest.All() {
		i, beyond := forest.Index(p), forest.Last().Sub(p)
		if across := view(trees, i, -1, p.X) * view(trees, i, 1, beyond.X); across*p.Y*beyond.Y > best {
			best = max(best, across*view(trees, i, -width, p.Y)*view(trees, i, width, beyond.Y))
		}
	}
	return best, nil
}

func read(in *puzzle.Input) *grid.Grid[byte] {
	return parse.Must(grid.ParseOnly(in.Text(), "0123456789"))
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
