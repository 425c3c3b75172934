package linear

import (
	"math/big"
	"math/bits"

	"github.com/aoc/aoc/utils/geom"
)

// A Line is the path of a point that is at At now, and moves by Step in each
// unit of time. It goes on for ever both ways.
type Line struct{ At, Step geom.Point }

// A Crossing is the place that two lines share, which need not be a whole point.
type Crossing struct {
	line Line
	// The lines get there at the times first/scale and second/scale.
	first, second, scale int64
}

// Cross returns where l and m cross. They do not if they are parallel, even as
// one and the same line, or if either has no Step. It panics if the largest
// coordinate times the largest step is beyond about 2^60.
func (l Line) Cross(m Line) (c Crossing, ok bool) {
	steps := size(l.Step) | size(m.Step)
	if bits.Len64(size(l.At)|size(m.At)|steps)+bits.Len64(steps) > 60 {
		panic("linear: the coordinates times the steps of the lines are too large to cross them exactly")
	}
	x, y := int64(m.At.X)-int64(l.At.X), int64(m.At.Y)-int64(l.At.Y)
	scale := cross(int64(l.Step.X), int64(l.Step.Y), m.Step)
	sign := scale>>63 | 1
	return Crossing{l, cross(x, y, m.Step) * sign, cross(x, y, l.Step) * sign, scale * sign}, scale != 0
}

// size has as many bits as the larger coordinate of p, apart from its sign.
func size(p geom.Point) uint64 {
	x, y := int64(p.X), int64(p.Y)
	return uint64(x ^ x>>63 | (y ^ y>>63))
}

func cross(x, y int64, p geom.Point) int64 { return x*int64(p.Y) - y*int64(p.X) }

// Ahead reports whether neither line has passed the crossing yet: whether they
// still cross as rays that start at At.
func (c Crossing) Ahead() bool { return c.first|c.second >= 0 }

// Point returns the coordinates of the crossing.
func (c Crossing) Point() (x, y *big.Rat) {
	along := func(at, step int) *big.Rat {
		n := big.NewRat(c.first, c.scale)
		return n.Add(n.Mul(n, big.NewRat(int64(step), 1)), big.NewRat(int64(at), 1))
	}
	return along(c.line.At.X, c.line.Step.X), along(c.line.At.Y, c.line.Step.Y)
}

// Within reports whether the crossing lies in the rectangle from least to most,
// edges included.
func (c Crossing) Within(least, most geom.Point) bool {
	return c.between(c.line.At.X, c.line.Step.X, least.X, most.X) &&
		c.between(c.line.At.Y, c.line.Step.Y, least.Y, most.Y)
}

func (c *Crossing) between(at, step, least, most int) bool {
	scaled := times(int64(at), c.scale).plus(times(int64(step), c.first))
	return !scaled.less(times(int64(least), c.scale)) && !times(int64(most), c.scale).less(scaled)
}

// A wide is an integer of 128 bits.
type wide struct {
	high int64
	low  uint64
}

func times(a, b int64) wide {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return wide{int64(high) - a>>63&b - b>>63&a, low}
}

func (w wide) plus(v wide) wide {
	low, carry := bits.Add64(w.low, v.low, 0)
	return wide{w.high + v.high + int64(carry), low}
}

func (w wide) less(v wide) bool { return w.high < v.high || w.high == v.high && w.low < v.low }
