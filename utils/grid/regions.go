package grid

import (
	"iter"

	"github.com/aoc/aoc/utils/geom"
)

// Region returns the points that can be reached from p, in steps up, down, left
// and right, through cells equal to the one at p. They come nearest first, and
// so start with p. It panics if p is out of bounds.
func Region[T comparable](g *Grid[T], p geom.Point) []geom.Point {
	return flood(g, p, &marks{size: len(g.cells)})
}

// Regions yields every [Region] once, with the value of its cells, in the
// reading order of their first points. Each slice is the caller's to keep.
func Regions[T comparable](g *Grid[T]) iter.Seq2[T, []geom.Point] {
	return func(yield func(T, []geom.Point) bool) {
		taken := &marks{all: make([]bool, len(g.cells))}
		for i, cell := range g.cells {
			if !taken.all[i] && !yield(cell, flood(g, g.Point(i), taken)) {
				return
			}
		}
	}
}

// flood returns the region of start, and marks it as taken.
func flood[T comparable](g *Grid[T], start geom.Point, taken *marks) []geom.Point {
	value := g.At(start)
	region := []geom.Point{start}
	taken.add(g.Index(start))
	for next := 0; next < len(region); next++ {
		for p := range g.Neighbors4(region[next]) {
			if i := g.Index(p); g.cells[i] == value && taken.add(i) {
				region = append(region, p)
			}
		}
	}
	return region
}

// marks is a set of a grid's indices, whose memory is in proportion to their
// number: it is a map, until a flag for every cell would cost little more.
type marks struct {
	few  map[int]struct{}
	all  []bool
	size int
}

// add reports whether i is new.
func (m *marks) add(i int) bool {
	if m.all == nil {
		return m.addToFew(i)
	}
	was := m.all[i]
	m.all[i] = true
	return !was
}

func (m *marks) addToFew(i int) bool {
	const cellsPerEntry = 256
	if _, was := m.few[i]; was {
		return false
	}
	if m.few == nil {
		m.few = map[int]struct{}{}
	}
	if m.few[i] = struct{}{}; len(m.few)*cellsPerEntry > m.size {
		m.all = make([]bool, m.size)
		for i := range m.few {
			m.all[i] = true
		}
	}
	return true
}
