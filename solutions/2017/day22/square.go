package day22

import (
	"math"

	"github.com/aoc/aoc/utils/geom"
)

// A square is 2 by 2 nodes, of two bits each.
type square uint8

// squareOf returns the place, among the squares, of the one that holds p.
func squareOf(p geom.Point) geom.Point { return geom.Pt(p.X>>1, p.Y>>1) }

// quadrant numbers the four nodes of a square in reading order.
func quadrant(p geom.Point) int { return p.Y&1*2 + p.X&1 }

func (s *square) at(p geom.Point) node     { return node(*s >> (2 * quadrant(p)) & 3) }
func (s *square) set(p geom.Point, n node) { *s ^= square(s.at(p)^n) << (2 * quadrant(p)) }

// A pose is the carrier's facing and quadrant, as a number below poses.
type pose uint8

const poses = 16

func poseOf(p geom.Position) pose { return pose(p.Facing)*4 + pose(quadrant(p.At)) }

func (p pose) position() geom.Position {
	return geom.Position{At: geom.Pt(int(p%2), int(p/2%2)), Facing: geom.Direction(p / 4)}
}

// A crossing is the outcome of the carrier's stay in one square. It takes eight
// bytes, so that all of them stay in the nearest cache.
type crossing struct {
	dy, dx             int16 // to the next square
	pose               pose  // in the next square
	after              square
	bursts, infections uint8
}

// cross runs the carrier until it leaves s, or for limit bursts.
func (v virus) cross(s square, from pose, limit int) (c crossing) {
	carrier := from.position()
	for ; squareOf(carrier.At) == (geom.Point{}) && int(c.bursts) < limit; c.bursts++ {
		n := s.at(carrier.At)
		s.set(carrier.At, v[n])
		if v[n] == infected {
			c.infections++
		}
		carrier = carrier.Rotate(turns[n]).Step()
	}
	next := squareOf(carrier.At)
	c.dy, c.dx, c.pose, c.after = int16(next.Y), int16(next.X), poseOf(carrier), s
	return c
}

// crossings returns the crossing for every pose and square.
func (v virus) crossings() *[poses][256]crossing {
	var all [poses][256]crossing
	for from := range all {
		for s := range all[from] {
			all[from][s] = v.cross(square(s), pose(from), math.MaxUint8)
		}
	}
	return &all
}
