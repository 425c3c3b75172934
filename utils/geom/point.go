// Package geom provides points, directions, positions and polygons on an
// integer plane, and points in space ([Point3]) and on a honeycomb ([Hex]).
//
// X grows to the right and Y grows downward, as in the text of a puzzle.
package geom

import (
	"strconv"

	"github.com/aoc/aoc/utils/num"
)

// A Point is a place, or the offset between two places.
type Point struct{ X, Y int }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y int) Point { return Point{x, y} }

// String returns p as "x,y", the form in which puzzles ask for it.
func (p Point) String() string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p multiplied by n.
func (p Point) Scale(n int) Point { return Point{p.X * n, p.Y * n} }

// Step returns the point next to p in direction d.
func (p Point) Step(d Direction) Point { return p.Add(d.Delta()) }

// Wrap returns p's place in a rectangle at the origin whose opposite edges are
// joined: 0 <= X < size.X and 0 <= Y < size.Y. The size must be positive.
func (p Point) Wrap(size Point) Point { return Point{num.Mod(p.X, size.X), num.Mod(p.Y, size.Y)} }

// Taxicab returns the number of steps from p to q, also called their Manhattan
// distance.
func (p Point) Taxicab(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

// Rotate returns p turned about the origin by a number of quarter turns: to the
// right (clockwise on the screen) if positive, to the left if negative.
func (p Point) Rotate(quarters int) Point {
	if quarters&1 != 0 {
		p = Point{-p.Y, p.X}
	}
	if quarters&2 != 0 {
		p = Point{-p.X, -p.Y}
	}
	return p
}

// Neighbors4 returns the points one step from p, indexed by [Direction].
func (p Point) Neighbors4() [4]Point {
	return [4]Point{{p.X, p.Y - 1}, {p.X + 1, p.Y}, {p.X, p.Y + 1}, {p.X - 1, p.Y}}
}

// Neighbors8 returns the points around p, diagonals included, in reading order.
func (p Point) Neighbors8() [8]Point {
	x, y := p.X, p.Y
	return [8]Point{
		{x - 1, y - 1}, {x, y - 1}, {x + 1, y - 1},
		{x - 1, y}, {x + 1, y},
		{x - 1, y + 1}, {x, y + 1}, {x + 1, y + 1},
	}
}

// Neighbors9 returns p and the points around it, in reading order.
func (p Point) Neighbors9() [9]Point {
	x, y := p.X, p.Y
	return [9]Point{
		{x - 1, y - 1}, {x, y - 1}, {x + 1, y - 1},
		{x - 1, y}, {x, y}, {x + 1, y},
		{x - 1, y + 1}, {x, y + 1}, {x + 1, y + 1},
	}
}
