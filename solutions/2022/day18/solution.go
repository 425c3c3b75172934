// Package day18 solves Boiling Boulders.
//
// Steam that starts in a corner of a box, a cell larger than the droplet all
// round, reaches just the outer faces. The box is one slice, so a neighbour is
// an addition. A step off one side then comes in at another, which does no harm,
// as all the sides are outside the droplet.
package day18

import (
	"github.com/aoc/aoc/puzzle"
)

func init() { puzzle.Register[Solution](2022, 18) }

// Solution keeps the box for the other part.
type Solution struct{ box *box }

const air, lava, steam = 0, 1, 2

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	s.box = scan(in)
	return s.box.faces(air), nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	if s.box == nil {
		s.box = scan(in)
	}
	cells := s.box.cells
	cells[0] = steam
	for todo := []int{0}; len(todo) > 0; {
		from := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, step := range s.box.steps {
			if to := from + step; to >= 0 && to < len(cells) && cells[to] == air {
				cells[to], todo = steam, append(todo, to)
			}
		}
	}
	return s.box.faces(steam), nil
}

// faces counts the faces of lava that touch a substance.
func (b *box) faces(substance byte) (n int) {
	for _, cube := range b.cubes {
		for _, step := range b.steps {
			if b.cells[cube+step] == substance {
				n++
			}
		}
	}
	return n
}
