// Package day04 solves Camp Cleanup.
//
// Each elf's sections are an interval, and both parts ask what the two of a pair
// have in common: all of one of them, or anything at all.
package day04

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/interval"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 4) }

type Solution struct{ pairs puzzle.Shared[counts] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.pairs.Get(in, count).nested, nil }
func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	return s.pairs.Get(in, count).overlapping, nil
}

type counts struct{ nested, overlapping int }

func count(in *puzzle.Input) (pairs counts) {
	var a, b interval.Interval
	for line := range parse.MustScanLines(in.Text(), "{}-{},{}-{}", &a.First, &a.Last, &b.First, &b.Last) {
		parse.MustHold(!a.Empty() && !b.Empty(), line, "a range ends before it starts")
		both := a.Intersect(b)
		if both == a || both == b {
			pairs.nested++
		}
		if !both.Empty() {
			pairs.overlapping++
		}
	}
	return pairs
}
