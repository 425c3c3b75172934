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

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return heaviest(in, 1), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return heaviest(in, 3), nil }

// heaviest returns the calories that the n best stocked elves carry in all.
func heaviest(in *puzzle.Input, n int) int {
	best, load := make([]int, n), 0 // the least of the best is first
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
	return num.Sum(best)
}
