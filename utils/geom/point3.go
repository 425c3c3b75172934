package geom

import (
	"strconv"

	"github.com/aoc/aoc/utils/num"
)

// A Point3 is a place in space, or the offset between two places.
type Point3 struct{ X, Y, Z int }

// Pt3 is short for Point3{X: x, Y: y, Z: z}.
func Pt3(x, y, z int) Point3 { return Point3{x, y, z} }

// String returns p as "x,y,z".
func (p Point3) String() string { return Point{p.X, p.Y}.String() + "," + strconv.Itoa(p.Z) }

// Add returns p+q.
func (p Point3) Add(q Point3) Point3 { return Point3{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns p-q.
func (p Point3) Sub(q Point3) Point3 { return Point3{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

// Scale returns p multiplied by n.
func (p Point3) Scale(n int) Point3 { return Point3{p.X * n, p.Y * n, p.Z * n} }

// Taxicab returns the number of steps from p to q along the axes.
func (p Point3) Taxicab(q Point3) int {
	d := p.Sub(q)
	return num.Abs(d.X) + num.Abs(d.Y) + num.Abs(d.Z)
}

// SquaredDistance returns the square of the straight distance from p to q,
// which sorts as the distance does and is exact.
func (p Point3) SquaredDistance(q Point3) int {
	d := p.Sub(q)
	return d.X*d.X + d.Y*d.Y + d.Z*d.Z
}

// Neighbors6 returns the points that share a face with p.
func (p Point3) Neighbors6() [6]Point3 {
	x, y, z := p.X, p.Y, p.Z
	return [6]Point3{{x - 1, y, z}, {x + 1, y, z}, {x, y - 1, z}, {x, y + 1, z}, {x, y, z - 1}, {x, y, z + 1}}
}

// Neighbors26 returns the points that share a face, an edge or a corner with p.
func (p Point3) Neighbors26() [26]Point3 {
	var around [26]Point3
	for i := range 13 {
		offset := Point3{i%3 - 1, i/3%3 - 1, i/9 - 1}
		around[i], around[25-i] = p.Add(offset), p.Sub(offset)
	}
	return around
}

// Rotations returns p under each of the 24 turns of a cube about the origin,
// starting with p itself. An index means the same turn for every point.
func (p Point3) Rotations() [24]Point3 {
	var turned [24]Point3
	for i := range turned {
		turned[i] = p
		p = Point3{-p.Y, p.X, p.Z}
		if i%4 == 3 {
			p = Point3{p.Y, p.Z, p.X} // the next axis takes the place of Z
		}
		if i == 11 {
			p = Point3{-p.Y, -p.X, -p.Z} // and then each does so pointing backwards
		}
	}
	return turned
}
