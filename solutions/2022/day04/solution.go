// Package day04 solves Camp Cleanup.
//
// Each elf's sections are an interval, and each part counts one relation between
// the two of a pair.
package day04

import (
	"errors"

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

func count(in *puzzle.Input, related func(a, b interval.Interval) bool) (int, error) {
	var a, b interval.Interval
	pairs := 0
	_, err := parse.Lines(in.Text(), func(line string) (struct{}, error) {
		parse.MustScan(line, "{}-{},{}-{}", &a.First, &a.Last, &b.First, &b.Last)
		if a.Empty() || b.Empty() {
			return struct{}{}, errors.New("a range ends before it starts")
		}
		if related(a, b) {
			pairs++
		}
		return struct{}{}, nil
	})
	return pairs, err
}
