// Package day12 solves Hill Climbing Algorithm.
//
// Both parts end at the summit, so one search down from there answers both: the
// first low square that it meets is the best one to start from.
package day12

import (
	"cmp"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2022, 12) }

// Solution keeps the search for the other part.
type Solution struct {
	hill   *grid.Grid[byte]
	summit geom.Point
	steps  map[byte]int // from 'S', and from the best square of height 'a'
}

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.climb(in, 'S') }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.climb(in, 'a') }

func (s *Solution) climb(in *puzzle.Input, from byte) (int, error) {
	if s.steps == nil {
		s.descend(in)
	}
	if s.steps[from] == 0 {
		return 0, s.hill.Errorf(s.summit, "no route up: %w", pathfinding.ErrNoPath)
	}
	return s.steps[from], nil
}

func (s *Solution) descend(in *puzzle.Input) {
	s.hill = parse.Must(grid.ParseOnly(in.Text(), "abcdefghijklmnopqrstuvwxyzSE"))
	start := parse.Must(s.hill.FindOne('S'))
	s.summit = parse.Must(s.hill.FindOne('E'))
	s.hill.Set(start, 'a')
	s.hill.Set(s.summit, 'z')

	s.steps = map[byte]int{}
	down := pathfinding.NewFlood(s.hill, func(from, to byte) bool { return from <= to+1 })
	for p, steps := range down.Find("a", s.summit) {
		s.steps['a'] = cmp.Or(s.steps['a'], steps)
		if p == start {
			s.steps['S'] = steps
			break
		}
	}
}
