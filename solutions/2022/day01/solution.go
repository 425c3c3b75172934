// Package day01 solves Calorie Counting.
//
// Only the best few loads matter, so there is no need to keep or sort the rest.
package day01

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 1) }

type Solution struct{ loads puzzle.Shared[[]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.loads.Get(in, heaviest)[2], nil }
func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	return num.Sum(s.loads.Get(in, heaviest)), nil
}

// heaviest returns the three heaviest loads, in ascending order.
func heaviest(in *puzzle.Input) []int {
	best, load := make([]int, 3), 0
	lines := in.Lines()
	for i, line := range lines {
		blank := line == "" || line[0] <= ' ' && strings.TrimSpace(line) == ""
		if !blank {
			load = num.MustAdd(load, parse.Must(parse.Int(line)))
		}
		if blank || i == len(lines)-1 {
			best[0], load = max(best[0], load), 0
			slices.Sort(best)
		}
	}
	return best
}
