// Package day03 solves Rucksack Reorganization.
//
// A set of item types fits in one word, with a bit for each letter, so what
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

func (Solution) Part1(in *puzzle.Input) (any, error) { return priorities(in, 1, 2), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return priorities(in, 3, 1), nil }

// priorities takes the rucksacks of so many elves at a time, each as so many
// compartments, and adds up the one type of item that is in all of those.
func priorities(in *puzzle.Input, elves, compartments int) (total int) {
	for group := range slices.Chunk(in.Rows(), elves) {
		parse.MustHold(len(group) == elves, group[0], "want a group of three rucksacks")
		common := ^uint64(0)
		for _, sack := range group {
			parse.MustHold(len(sack)%compartments == 0, sack, "want two halves of one size")
			for size := len(sack) / compartments; sack != ""; sack = sack[size:] {
				common &= types(sack[:size])
			}
		}
		parse.MustHold(bits.OnesCount64(common) == 1, group[0], "want exactly one type of item in common")
		total += strings.IndexByte(byPriority, byte('@'+bits.TrailingZeros64(common))) + 1
	}
	return total
}

const byPriority = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func types(items string) (set uint64) {
	for i, item := range []byte(items) {
		if lower := item | 0x20; lower < 'a' || lower > 'z' {
			panic(parse.Errorf(items, i, "want a letter"))
		}
		set |= 1 << (item % 64)
	}
	return set
}
