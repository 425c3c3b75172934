// Package day08 solves Treetop Tree House.
//
// A tree is visible from outside just if it can see out. So one look each way
// from every tree answers both parts. There are only ten heights, so most looks
// are short.
package day08

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 8) }

type Solution struct{ sights puzzle.Shared[sights] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.sights.Get(in, survey).visible, nil }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.sights.Get(in, survey).best, nil }

type sights struct{ visible, best int }

func survey(in *puzzle.Input) (s sights) {
	forest := parse.Must(grid.ParseOnly(in.Text(), "0123456789"))
	trees, width := forest.Cells(), forest.Width()
	for p := range forest.All() {
		i, beyond := forest.Index(p), forest.Last().Sub(p)
		west, openWest := view(trees, i, -1, p.X)
		east, openEast := view(trees, i, 1, beyond.X)
		north, openNorth := view(trees, i, -width, p.Y)
		south, openSouth := view(trees, i, width, beyond.Y)
		if openWest || openEast || openNorth || openSouth {
			s.visible++
		}
		s.best = max(s.best, west*east*north*south)
	}
	return s
}

// view returns how many trees the one at i sees, of the n that lie one way, and
// whether it sees past them all.
func view(trees []byte, i, stride, n int) (seen int, open bool) {
	for seen = 1; seen <= n; seen++ {
		if trees[i+seen*stride] >= trees[i] {
			return seen, false
		}
	}
	return n, true
}
