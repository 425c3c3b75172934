package grid

import (
	"iter"

	"github.com/aoc/aoc/utils/geom"
)

// Region returns the points that can be reached from p, in steps up, down, left
// and right, through cells equal to the one at p. They come nearest first, and
// so start with p. It panics if p is out of bounds.
func Region[T comparable](g *Grid[T], p geom.Point) []geom.Point {
	return flood(g, p, make([]bool, len(g.cells)))
}

// Regions yields every [Region] once, with the value of its cells, in the
// reading order of their first points. Each slice is the caller's to keep.
func Regions[T comparable](g *Grid[T]) iter.Seq2[T, []geom.Point] {
	return func(yield func(T, []geom.Point) bool) {
		taken := make([]bool, len(g.cells))
		for i, cell := range g.cells {
			if !taken[i] && !yield(cell, flood(g, g.Point(i), taken)) {
				return
			}
		}
	}
}

// flood returns the region of start, and marks it as taken.
func flood[T comparable](g *Grid[T], start geom.Point, taken []bool) []geom.Point {
	value := g.At(start)
	region := []geom.Point{start}
	taken[g.Index(start)] = true
	for next := 0; next < len(region); next++ {
		for p := range g.Neighbors4(region[next]) {
			if i := g.Index(p); !taken[i] && g.cells[i] == value {
				taken[i] = true
				region = append(region, p)
			}
		}
	}
	return region
}
