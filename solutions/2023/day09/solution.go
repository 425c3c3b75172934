// Package day09 solves Mirage Maintenance.
//
// Differences that end in zeros are the mark of a polynomial, so each history is
// one, and can be read off one place after its end or before its start.
package day09

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/linear"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 9) }

type Solution struct{ histories puzzle.Shared[[][]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	return s.predict(in, func(history []int) int { return len(history) })
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	return s.predict(in, func([]int) int { return -1 })
}

// predict sums what each history holds at the index that place gives.
func (s *Solution) predict(in *puzzle.Input, place func(history []int) int) (total int, err error) {
	for i, history := range s.histories.Get(in, (*puzzle.Input).IntRows) {
		if len(history) == 0 {
			return 0, parse.Errorf(in.Rows()[i], 0, "want a history of numbers, got none")
		}
		total = num.MustAdd(total, linear.Extrapolate(history, place(history)))
	}
	return total, nil
}
