// Package day07 solves Camel Cards.
//
// The types of hand are in the order of how many matching pairs their cards
// make, and jokers do best by joining the largest group. That count and the five
// cards fit in one number, which sorts as the hands rank.
package day07

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 7) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return winnings(in, "*23456789TJQKA") }
func (Solution) Part2(in *puzzle.Input) (any, error) { return winnings(in, "J23456789TQKA") }

// winnings takes the labels from weakest to strongest. The first is the joker's,
// or '*' if there is none. Equal hands rank in the order of their lines.
func winnings(in *puzzle.Input, labels string) (total int, err error) {
	size := strings.Count(in.Text(), "\n") + 1
	hands, bids := make([]uint64, 0, size), make([]int, 0, size)
	var cards string
	var bid int
	for range parse.MustScanLines(in.Text(), "{} {}", &cards, &bid) {
		s, ok := strength(cards, labels)
		if !ok {
			return 0, parse.Errorf(cards, 0, "want five cards from 23456789TJQKA, got %q", cards)
		}
		hands, bids = append(hands, uint64(s)<<32|uint64(len(bids))), append(bids, bid)
	}
	slices.Sort(hands)
	for rank, hand := range hands {
		total = num.MustAdd(total, num.MustMul(rank+1, bids[uint32(hand)]))
	}
	return total, nil
}

func strength(cards, labels string) (s int, ok bool) {
	var counts [16]uint8
	var pairs, largest uint8
	for i := range len(cards) {
		value := strings.IndexByte(labels, cards[i])
		if value < 0 || cards[i] == '*' {
			return 0, false
		}
		if s = s<<4 | value; value > 0 {
			pairs += counts[value]
			counts[value]++
			largest = max(largest, counts[value])
		} else {
			counts[0]++
		}
	}
	jokers := counts[0]
	pairs += jokers*largest + jokers*(jokers-1)/2
	return int(pairs)<<20 | s, len(cards) == 5
}
