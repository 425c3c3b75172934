// Package day04 solves Camp Cleanup.
//
// Each elf's sections are an interval, and each part counts one relation between
// the two of a pair.
package day04

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/interval"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 4) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	return count(in, func(a, b interval.Interval) bool { return a.Covers(b) || b.Covers(a) })
}

func (Solution) Part2(in *puzzle.Input) (any, error) { return count(in, interval.Interval.Overlaps) }

func count(in *puzzle.Input, related func(a, b interval.Interval) bool) (pairs int, err error) {
	var a, b interval.Interval
	for line := range parse.MustScanLines(in.Text(), "{}-{},{}-{}", &a.First, &a.Last, &b.First, &b.Last) {
		if a.Empty() || b.Empty() {
			return 0, parse.Errorf(line, 0, "a range ends before it starts")
		}
		if related(a, b) {
			pairs++
		}
	}
	return pairs, nil
}
