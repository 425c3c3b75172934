// Package day24 solves Air Duct Spelunking.
//
// Only the distances between the numbered points matter, and one flood from each
// finds them. The best way to finish a tour depends only on where the robot is
// and which points are left.
package day24

import (
	"math"
	"math/bits"
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2016, 24) }

// Solution keeps the distances for the other part.
type Solution struct {
	legs [][10]int // the steps between the points, which are numbered without gaps
}

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.tour(in, false), nil }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.tour(in, true), nil }

func (s *Solution) tour(in *puzzle.Input, andBack bool) int {
	if s.legs == nil {
		s.legs = measure(in.Text())
	}
	// rest[left][at] is the steps to finish, where bit i of left is point i+1.
	rest := make([][10]int, 1<<(len(s.legs)-1))
	if andBack {
		rest[0] = s.legs[0]
	}
	for left := 1; left < len(rest); left++ {
		for at, legs := range s.legs {
			best := math.MaxInt
			for choices := uint(left); choices != 0; choices &= choices - 1 {
				i := bits.TrailingZeros(choices)
				best = min(best, legs[i+1]+rest[left&^(1<<i)][i+1])
			}
			rest[left][at] = best
		}
	}
	return rest[len(rest)-1][0]
}

func measure(text string) [][10]int {
	ducts := parse.Must(grid.ParseOnly(text, "#.0123456789"))
	var points []geom.Point
	for number := byte('0'); number <= '9'; number++ {
		if number == '0' || ducts.Count(number) > 0 {
			points = append(points, parse.Must(ducts.FindOne(number)))
		}
	}
	flood := pathfinding.NewFlood(ducts, func(_, to byte) bool { return to != '#' })
	legs := make([][10]int, len(points))
	for i, from := range points {
		if i > 0 && legs[0][i] == 0 {
			panic(ducts.Errorf(from, "no route from 0 to %c", ducts.At(from)))
		}
		missing := len(points) - i // the earlier points have measured their legs
		for p, steps := range flood.Find("0123456789", from) {
			if j := slices.Index(points, p); j >= i {
				legs[i][j], legs[j][i] = steps, steps
				if missing--; missing == 0 {
					break
				}
			}
		}
	}
	return legs
}
