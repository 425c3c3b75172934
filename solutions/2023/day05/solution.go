// Package day05 solves If You Give A Seed A Fertilizer.
//
// The seeds are too many to follow one by one, but a rule moves a whole run of
// them alike. So they go through the maps as a set of intervals, which are cut
// only where a rule begins or ends.
package day05

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/interval"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 5) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return lowest(in, alone, 1), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return lowest(in, withLength, 2), nil }

func alone(n []int) interval.Interval      { return interval.OfLen(n[0], 1) }
func withLength(n []int) interval.Interval { return interval.OfLen(n[0], n[1]) }

// lowest returns the lowest location, if every so many numbers make a run of seeds.
func lowest(in *puzzle.Input, run func([]int) interval.Interval, perRun int) int {
	var seeds []int
	var numbers interval.Set
	blocks, category := in.Blocks(), "seed"
	parse.MustHold(len(blocks) > 0 && !strings.Contains(blocks[0], "map"), in.Text(), "want seeds, and then a blank line")
	parse.MustScan(blocks[0], "seeds: {}", &seeds)
	for ; len(seeds) >= perRun; seeds = seeds[perRun:] {
		numbers.Add(run(seeds))
	}
	parse.MustHold(len(seeds) == 0 && numbers.Len() > 0, blocks[0], "want seeds, in pairs for part 2")
	for _, block := range blocks[1:] {
		title, rules, _ := strings.Cut(block, "\n")
		parse.MustScan(title, category+"-to-{} map:", &category)
		convert(&numbers, rules)
	}
	return numbers.Intervals()[0].First
}

func convert(numbers *interval.Set, rules string) {
	var to, from, length int
	moved := make([]interval.Interval, 0, 128)
	for range parse.MustScanLines(rules, "{} {} {}", &to, &from, &length) {
		for _, run := range numbers.Take(interval.OfLen(from, length)) {
			moved = append(moved, run.Shift(to-from))
		}
	}
	for _, run := range moved {
		numbers.Add(run)
	}
}
