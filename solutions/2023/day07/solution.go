// Package day07 solves Camel Cards.
//
// The types of hand are in the order of how many matching pairs their cards
// make, and jokers do best by joining the largest group. That count and the five
// cards fit in one number, which sorts as the hands rank.
package day07

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 7) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return winnings(in, "*23456789TJQKA"), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return winnings(in, "J23456789TQKA"), nil }

// winnings takes the labels from weakest to strongest. The first is the joker's,
// or '*' if there is none. Equal hands rank in the order of their lines.
func winnings(in *puzzle.Input, labels string) (total int) {
	var strengths, bids []int
	cards, bid := "", 0
	for range parse.MustScanLines(in.Text(), "{} {}", &cards, &bid) {
		strengths, bids = append(strengths, strength(cards, labels)), append(bids, bid)
	}
	for rank, hand := range num.Ascending(strengths) {
		total = num.MustAdd(total, num.MustMul(rank+1, bids[hand]))
	}
	return total
}

func strength(cards, labels string) (order int) {
	var counts [16]int
	pairs, largest := 0, 0
	for _, card := range []byte(cards) {
		value := strings.IndexByte(labels, card)
		parse.MustHold(len(cards) == 5 && value >= 0 && card != '*', cards, "want five cards from 23456789TJQKA")
		if value > 0 {
			pairs, largest = pairs+counts[value], max(largest, counts[value]+1)
		}
		counts[value]++
		order = order<<4 | value
	}
	jokers := counts[0]
	pairs += jokers*largest + jokers*(jokers-1)/2
	return pairs<<20 | order
}
