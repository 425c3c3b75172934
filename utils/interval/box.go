package interval

import (
	"fmt"
	"slices"

	"github.com/aoc/aoc/utils/num"
)

// A Box is the points that lie within an interval on each axis: a rectangle, a
// cuboid, or the like in any number of dimensions. Its methods leave it
// unchanged and return boxes that share nothing with it. They panic if given a
// box or a point with another number of axes.
type Box []Interval

// Empty reports whether b has no points.
func (b Box) Empty() bool { return slices.ContainsFunc(b, Interval.Empty) }

// Len returns the number of points in b, which is its area or volume. It panics
// if that overflows.
func (b Box) Len() int {
	if b.Empty() {
		return 0
	}
	n := 1
	for _, side := range b {
		var fits bool
		if n, fits = num.Mul(n, side.Len()); !fits {
			panic(fmt.Sprintf("interval: the number of points in %v overflows int", slices.Clone(b)))
		}
	}
	return n
}

// Contains reports whether the point with these coordinates is in b.
func (b Box) Contains(point ...int) bool {
	b.match(len(point))
	for axis, side := range b {
		if !side.Contains(point[axis]) {
			return false
		}
	}
	return true
}

// Overlaps reports whether any point is in both b and other.
func (b Box) Overlaps(other Box) bool {
	b.match(len(other))
	for axis, side := range b {
		if !side.Overlaps(other[axis]) {
			return false
		}
	}
	return true
}

// Intersect returns the points that are in both b and other, if any.
func (b Box) Intersect(other Box) Box {
	b.match(len(other))
	both := make(Box, len(b))
	for axis, side := range b {
		both[axis] = side.Intersect(other[axis])
	}
	return both
}

// Split returns the points of b whose coordinate on axis is less than n, and
// the rest. Either may be empty.
func (b Box) Split(axis, n int) (less, rest Box) {
	both := make(Box, 2*len(b))
	less, rest = both[:len(b):len(b)], both[len(b):]
	copy(less, b)
	copy(rest, b)
	less[axis], rest[axis] = b[axis].Split(n)
	return less, rest
}

// Difference returns the points of b that are not in other, as at most two
// boxes for each axis. None is empty, and no two overlap.
func (b Box) Difference(other Box) []Box {
	if !b.Overlaps(other) {
		if b.Empty() {
			return nil
		}
		return []Box{slices.Clone(b)}
	}
	var pieces []Box
	for axis, cut := range other {
		var piece Box
		if b[axis].First < cut.First {
			piece, b = b.Split(axis, cut.First)
			pieces = append(pieces, piece)
		}
		if b[axis].Last > cut.Last {
			b, piece = b.Split(axis, cut.Last+1)
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

func (b Box) match(axes int) {
	if len(b) != axes {
		panic(fmt.Sprintf("interval: a box with %d axes was given %d", len(b), axes))
	}
}
