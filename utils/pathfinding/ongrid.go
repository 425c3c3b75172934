package pathfinding

import (
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// OnGrid returns the indexed graph of steps north, east, south and west within
// g, between the cells that canStep allows. It sees later changes to the cells.
// Searching from a point outside g fails with [ErrBadIndex].
//
// Where only the number of steps matters, a [Flood] is faster.
func OnGrid[T comparable](g *grid.Grid[T], canStep func(from, to T) bool) Graph[geom.Point] {
	cells, width, last := g.Cells(), g.Width(), g.Last()
	return Graph[geom.Point]{
		Steps: func(p geom.Point, to func(geom.Point)) {
			i := g.Index(p)
			if p.Y > 0 && canStep(cells[i], cells[i-width]) {
				to(geom.Pt(p.X, p.Y-1))
			}
			if p.X < last.X && canStep(cells[i], cells[i+1]) {
				to(geom.Pt(p.X+1, p.Y))
			}
			if p.Y < last.Y && canStep(cells[i], cells[i+width]) {
				to(geom.Pt(p.X, p.Y+1))
			}
			if p.X > 0 && canStep(cells[i], cells[i-1]) {
				to(geom.Pt(p.X-1, p.Y))
			}
		},
		Index: func(p geom.Point) int {
			if !g.Contains(p) {
				return -1
			}
			return p.Y*width + p.X
		},
		Size: g.Len(),
	}
}
