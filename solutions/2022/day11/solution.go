// Package day11 solves Monkey in the Middle.
//
// No item affects another, so each can be followed alone. In part 2 only a
// worry's remainder by the monkeys' common multiple matters. That leaves an item
// few states to be in between rounds, and it soon goes round a cycle of them.
package day11

import (
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/cycle"
	"github.com/aoc/aoc/utils/num"
)

func init() { puzzle.Register[Solution](2022, 11) }

type Solution struct{ monkeys puzzle.Shared[[]monkey] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	return business(s.monkeys.Get(in, read), 20, func(worry int) int { return worry / 3 }), nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	monkeys, common := s.monkeys.Get(in, read), 1
	for _, m := range monkeys {
		common = num.LCM(common, m.divisor)
	}
	return business(monkeys, 10_000, func(worry int) int { return worry % common }), nil
}

type item struct{ holder, worry int }

func business(monkeys []monkey, rounds int, relief func(worry int) int) int {
	inspections := make([]int, len(monkeys))
	// An item's round ends when it is thrown to a monkey that has had its turn.
	round := func(it item, weight int) item {
		for last := -1; it.holder > last; {
			m := &monkeys[it.holder]
			inspections[it.holder] += weight
			last, it = it.holder, m.throw(relief(m.inspect(it.worry)))
		}
		return it
	}
	for holder, m := range monkeys {
		for _, worry := range m.items {
			for it, times := range cycle.Visits(item{holder, worry}, rounds, func(it item) item { return round(it, 0) }) {
				round(it, times)
			}
		}
	}
	slices.Sort(inspections)
	return num.Product(inspections[len(inspections)-2:])
}
