// Package day24 solves Air Duct Spelunking.
//
// Only the distances between the numbered points matter. One walk from each
// finds them, and ten points at most have few enough orders to try them all.
package day24

import (
	"math"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/combin"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2016, 24) }

type Solution struct {
	stops []int       // the numbers on the map, other than 0
	legs  [10][10]int // the steps from one number to another
}

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.tour(in, false) }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.tour(in, true) }

func (s *Solution) tour(in *puzzle.Input, andBack bool) (int, error) {
	if s.stops == nil {
		if err := s.measure(in.Text()); err != nil {
			return 0, err
		}
	}
	best := math.MaxInt
	for order := range combin.Permutations(s.stops) {
		steps, at := 0, 0
		for _, next := range order {
			steps, at = steps+s.legs[at][next], next
		}
		if andBack {
			steps += s.legs[at][0]
		}
		best = min(best, steps)
	}
	return best, nil
}

func (s *Solution) measure(text string) error {
	ducts, err := grid.ParseOnly(text, "#.0123456789")
	if err != nil {
		return err
	}
	graph := pathfinding.OnGrid(ducts, func(_, to byte) bool { return to != '#' })
	var numbers []int
	for n := range 10 {
		if _, found := ducts.Find('0' + byte(n)); !found && n > 0 {
			continue
		}
		start, err := ducts.FindOne('0' + byte(n))
		if err != nil {
			return err
		}
		if n > 0 && s.legs[0][n] == 0 {
			return ducts.Errorf(start, "no route from 0 to %d", n)
		}
		for p, steps := range graph.Walk(start) {
			if c := ducts.At(p); c != '.' {
				s.legs[n][c-'0'] = steps
			}
		}
		numbers = append(numbers, n)
	}
	s.stops = numbers[1:]
	return nil
}
