package geom

import (
	"cmp"
	"slices"

	"github.com/aoc/aoc/utils/num"
)

// Simple reports whether p is a loop that neither crosses nor touches itself,
// as its other methods need it to be. A loop that encloses nothing, such as one
// that goes out and back along a line, is not.
func (p Polygon) Simple() bool {
	p = slices.Compact(slices.Clone(p))
	if len(p) > 1 && p[0] == p[len(p)-1] {
		p = p[1:]
	}
	edges, before := make([]edge, len(p)), len(p)-1
	for i, to := range p {
		from := p[before]
		edges[i] = edge{min(from.X, to.X), max(from.X, to.X), min(from.Y, to.Y), max(from.Y, to.Y), before, i}
		if turnsBack(from, to, p[(i+1)%len(p)]) {
			return false
		}
		before = i
	}
	// A sweep from left to right compares only edges that share a column.
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.left, b.left) })
	for i, a := range edges {
		for _, b := range edges[i+1:] {
			if b.left > a.right {
				break
			}
			if max(a.top, b.top) <= min(a.bottom, b.bottom) && a.to != b.from && b.to != a.from &&
				straddles(p[a.from], p[a.to], p[b.from], p[b.to]) && straddles(p[b.from], p[b.to], p[a.from], p[a.to]) {
				return false
			}
		}
	}
	return len(p) > 2
}

// An edge is its bounds, and the numbers of its corners.
type edge struct{ left, right, top, bottom, from, to int }

func turnsBack(a, b, c Point) bool {
	return num.Sign(a.X-b.X) == num.Sign(c.X-b.X) && num.Sign(a.Y-b.Y) == num.Sign(c.Y-b.Y) && side(a, b, c) == 0
}

// straddles reports whether the line through a and b meets the edge from c to d.
func straddles(a, b, c, d Point) bool { return side(a, b, c)*side(a, b, d) <= 0 }

// side returns 1 or -1 for the side of the line through a and b that c is on,
// and 0 if it is on the line.
func side(a, b, c Point) int {
	return cmp.Compare(num.MustMul(b.X-a.X, c.Y-a.Y), num.MustMul(b.Y-a.Y, c.X-a.X))
}
