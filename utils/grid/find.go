package grid

import (
	"fmt"
	"slices"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/parse"
)

// Find returns the first point, in reading order, that holds value.
func (g *Grid[T]) Find(value T) (p geom.Point, ok bool) {
	if i := slices.Index(g.cells, value); i >= 0 {
		return g.Point(i), true
	}
	return geom.Point{}, false
}

// FindAll returns the points that hold value, in reading order.
func (g *Grid[T]) FindAll(value T) []geom.Point {
	var points []geom.Point
	for i, cell := range g.cells {
		if cell == value {
			points = append(points, g.Point(i))
		}
	}
	return points
}

// FindOne returns the point that holds a marker, such as a maze's 'S'. It is an
// error if there is none, or more than one.
func (g *Grid[T]) FindOne(marker T) (geom.Point, error) {
	first := slices.Index(g.cells, marker)
	if first < 0 {
		const format = "want one '%s' in the grid, got none"
		if g.source == "" {
			return geom.Point{}, fmt.Errorf(format, cellString(marker))
		}
		return geom.Point{}, parse.Errorf(g.source, 0, format, cellString(marker))
	}
	if gap := slices.Index(g.cells[first+1:], marker); gap >= 0 {
		return geom.Point{}, g.Errorf(g.Point(first+1+gap), "want one '%s' in the grid, got a second", cellString(marker))
	}
	return g.Point(first), nil
}

// Count returns the number of cells that hold value.
func (g *Grid[T]) Count(value T) int {
	n := 0
	for _, cell := range g.cells {
		if cell == value {
			n++
		}
	}
	return n
}
