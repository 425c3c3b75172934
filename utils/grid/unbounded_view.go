package grid

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/aoc/aoc/utils/geom"
)

// All yields every cell that is not empty, with its point, in reading order.
// Cells filled meanwhile may or may not be yielded.
func (u *Unbounded[T]) All() iter.Seq2[geom.Point, T] {
	return func(yield func(geom.Point, T) bool) {
		corners := slices.SortedFunc(maps.Keys(u.patches), func(a, b geom.Point) int {
			return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
		})
		for len(corners) > 0 {
			n := 1
			for n < len(corners) && corners[n].Y == corners[0].Y {
				n++
			}
			if !u.yieldBand(corners[:n], yield) {
				return
			}
			corners = corners[n:]
		}
	}
}

// yieldBand is All for the patches at corners, which are level with each other.
func (u *Unbounded[T]) yieldBand(corners []geom.Point, yield func(geom.Point, T) bool) bool {
	var empty T
	for y := range patchSide {
		for _, corner := range corners {
			for x, cell := range u.patches[corner][y*patchSide:][:patchSide] {
				if cell != empty && !yield(corner.Add(geom.Pt(x, y)), cell) {
					return false
				}
			}
		}
	}
	return true
}

// Count returns the number of cells that are not empty.
func (u *Unbounded[T]) Count() int {
	var empty T
	n := 0
	for _, cells := range u.patches {
		n += len(cells) - (&Grid[T]{cells: cells[:]}).Count(empty)
	}
	return n
}

// Bounded returns a copy of the least rectangle that holds every cell that is
// not empty, and the point in u of its top left corner.
func (u *Unbounded[T]) Bounded() (g *Grid[T], corner geom.Point) {
	var points []geom.Point
	for p := range u.All() {
		points = append(points, p)
	}
	corner, size := geom.Bounds(points)
	g = New[T](size.X, size.Y)
	for _, p := range points {
		g.Set(p.Sub(corner), u.At(p))
	}
	return g, corner
}

// String draws the rectangle of [Unbounded.Bounded], as [Grid.String] does.
func (u *Unbounded[T]) String() string {
	g, _ := u.Bounded()
	return g.String()
}

// Plot returns the least grid that is true at each of points, moved to its top
// left. A solution can return it as a picture of letters.
func Plot(points []geom.Point) *Grid[bool] {
	corner, size := geom.Bounds(points)
	g := New[bool](size.X, size.Y)
	for _, p := range points {
		g.Set(p.Sub(corner), true)
	}
	return g
}
