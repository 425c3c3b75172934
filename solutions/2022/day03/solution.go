// Package day03 solves Rucksack Reorganization.
//
// A set of item types fits in one word, with a bit for each priority, so what
// several sets share is their bitwise and.
package day03

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 3) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	total := 0
	for _, sack := range in.Rows() {
		if len(sack)%2 != 0 {
			return nil, parse.Errorf(sack, 0, "want two halves of one size, got %d items", len(sack))
		}
		total += shared(sack[:len(sack)/2], sack[len(sack)/2:])
	}
	return total, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	total := 0
	for group := range slices.Chunk(in.Rows(), 3) {
		if len(group) < 3 {
			return nil, parse.Errorf(group[0], 0, "want a group of three rucksacks, got %d", len(group))
		}
		total += shared(group...)
	}
	return total, nil
}

// bitOf has bit 0 for what is no item.
var bitOf = func() (table [256]uint64) {
	for c := range table {
		table[c] = 1 << (1 + strings.IndexByte(byPriority, byte(c)))
	}
	return table
}()

const byPriority = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// shared returns the priority of the one type of item that is in every list.
func shared(lists ...string) int {
	common := ^uint64(0)
	for _, items := range lists {
		var types uint64
		for _, item := range []byte(items) {
			types |= bitOf[item]
		}
		if common &= types; types&1 != 0 {
			panic(parse.Errorf(items, len(items)-len(strings.TrimLeft(items, byPriority)), "want a letter"))
		}
	}
	if n := bits.OnesCount64(common); n != 1 {
		panic(parse.Errorf(lists[0], 0, "want one type of item in common, got %d", n))
	}
	return bits.TrailingZeros64(common)
}
