// Package day04 solves Scratchcards.
//
// A card wins copies only of later cards, so by its turn all its own copies are
// known, and they can be played at once.
package day04

import (
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 4) }

type Solution struct{ matches puzzle.Shared[[]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	total := 0
	for _, n := range s.matches.Get(in, matches) {
		points := min(n, 1)
		for range n - 1 {
			points = num.MustAdd(points, points)
		}
		total = num.MustAdd(total, points)
	}
	return total, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	cards := s.matches.Get(in, matches)
	copies := slices.Repeat([]int{1}, len(cards))
	for card, n := range cards {
		for won := card + 1; won <= card+n && won < len(cards); won++ {
			copies[won] = num.MustAdd(copies[won], copies[card])
		}
	}
	return num.Sum(copies), nil
}

// matches returns how many winning numbers each card holds.
func matches(in *puzzle.Input) (counts []int) {
	var winning, held []int
	for range parse.MustScanLines(in.Text(), "Card {}: {} | {}", new(int), &winning, &held) {
		held = slices.DeleteFunc(held, func(n int) bool { return !slices.Contains(winning, n) })
		counts = append(counts, len(held))
	}
	return counts
}
