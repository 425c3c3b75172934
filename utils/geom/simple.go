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
	lefts := make([]int, len(p))
	for from, at := range p {
		to := p.after(from)
		if lefts[from] = min(at.X, p[to].X); turnsBack(at, p[to], p[p.after(to)]) {
			return false
		}
	}
	// A sweep from left to right compares only edges that share a column.
	edges := make([]edge, len(p))
	for i, from := range num.Ascending(lefts) {
		a, b := p[from], p[p.after(from)]
		edges[i] = edge{lefts[from], max(a.X, b.X), min(a.Y, b.Y), max(a.Y, b.Y), from}
	}
	for i := range edges {
		a := &edges[i]
		for j := i + 1; j < len(edges) && edges[j].left <= a.right; j++ {
			if b := &edges[j]; max(a.top, b.top) <= min(a.bottom, b.bottom) && p.clash(a.from, b.from) {
				return false
			}
		}
	}
	return len(p) > 2
}

// An edge is its bounds, and the number of the corner that it starts from.
type edge struct{ left, right, top, bottom, from int }

func (p Polygon) after(corner int) int {
	if corner++; corner == len(p) {
		return 0
	}
	return corner
}

// clash reports whether two edges whose bounds overlap meet, other than as
// neighbours.
func (p Polygon) clash(a, c int) bool {
	b, d := p.after(a), p.after(c)
	return b != c && d != a && straddles(p[a], p[b], p[c], p[d]) && straddles(p[c], p[d], p[a], p[b])
}

func turnsBack(a, b, c Point) bool {
	return (a.X == b.X) == (c.X == b.X) && (a.X < b.X) == (c.X < b.X) && (a.Y < b.Y) == (c.Y < b.Y) && side(a, b, c) == 0
}

// straddles reports whether the line through a and b meets the edge from c to d.
func straddles(a, b, c, d Point) bool { return side(a, b, c)*side(a, b, d) <= 0 }

// side returns 1 or -1 for the side of the line through a and b that c is on,
// and 0 if it is on the line.
func side(a, b, c Point) int {
	return cmp.Compare(num.MustMul(b.X-a.X, c.Y-a.Y), num.MustMul(b.Y-a.Y, c.X-a.X))
}
