// Package day12 solves Hill Climbing Algorithm.
//
// Both parts end at the summit, so one search down from there answers both: the
// first low square that it meets is the best one to start from.
package day12

import (
	"cmp"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2022, 12) }

type Solution struct{ steps puzzle.Shared[map[byte]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.climb(in, 'S') }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.climb(in, 'a') }

func (s *Solution) climb(in *puzzle.Input, from byte) (int, error) {
	if steps := s.steps.Get(in, descend)[from]; steps > 0 {
		return steps, nil
	}
	return 0, parse.Errorf(in.Text(), strings.IndexByte(in.Text(), 'E'), "no route up: %w", pathfinding.ErrNoPath)
}

// descend returns the steps from 'S', and from the best square of height 'a'.
func descend(in *puzzle.Input) map[byte]int {
	hill := parse.Must(grid.ParseOnly(in.Text(), "abcdefghijklmnopqrstuvwxyzSE"))
	start, summit := parse.Must(hill.FindOne('S')), parse.Must(hill.FindOne('E'))
	hill.Set(start, 'a')
	hill.Set(summit, 'z')

	fewest := map[byte]int{}
	down := pathfinding.NewFlood(hill, func(from, to byte) bool { return from <= to+1 })
	for p, steps := range down.Find("a", summit) {
		fewest['a'] = cmp.Or(fewest['a'], steps)
		if p == start {
			fewest['S'] = steps
			break
		}
	}
	return fewest
}
