// Package day05 solves If You Give A Seed A Fertilizer.
//
// The seeds are too many to follow one by one, but a map moves a whole run of
// them alike. So a run goes through as one interval, and is cut only where a
// rule of a map begins or ends.
package day05

import (
	"math"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/interval"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 5) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	seeds, maps := readAlmanac(in, 1)
	best := math.MaxInt
	for _, seed := range seeds {
		best = min(best, lowest(interval.Of(seed, seed), maps))
	}
	return best, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	seeds, maps := readAlmanac(in, 2)
	best := math.MaxInt
	for pair := range slices.Chunk(seeds, 2) {
		if pair[1] < 1 {
			return nil, parse.Errorf(in.Text(), 0, "the range of seeds from %d is empty", pair[0])
		}
		best = min(best, lowest(interval.OfLen(pair[0], pair[1]), maps))
	}
	return best, nil
}

type rule struct {
	source interval.Interval
	shift  int
}

// lowest returns the least number that any of run becomes.
func lowest(run interval.Interval, maps [][]rule) int {
	if run.Empty() {
		return math.MaxInt
	} else if len(maps) == 0 {
		return run.First
	}
	for _, r := range maps[0] {
		if moved := run.Intersect(r.source); !moved.Empty() {
			before, after := interval.Of(run.First, moved.First-1), interval.Of(moved.Last+1, run.Last)
			return min(lowest(before, maps), lowest(moved.Shift(r.shift), maps[1:]), lowest(after, maps))
		}
	}
	return lowest(run, maps[1:])
}

func readAlmanac(in *puzzle.Input, numbersPerRun int) (seeds []int, maps [][]rule) {
	blocks, category := in.Blocks(), "seed"
	if len(blocks) > 0 {
		parse.MustScan(blocks[0], "seeds: {}", &seeds)
	}
	if len(seeds) == 0 || len(seeds)%numbersPerRun != 0 || strings.Contains(blocks[0], "map") {
		panic(parse.Errorf(in.Text(), 0, "want seeds, in pairs for part 2, and then a blank line"))
	}
	var to, from, length int
	for _, block := range blocks[1:] {
		title, lines, _ := strings.Cut(block, "\n")
		parse.MustScan(title, category+"-to-{} map:", &category)
		rules := make([]rule, 0, strings.Count(block, "\n"))
		for range parse.MustScanLines(lines, "{} {} {}", &to, &from, &length) {
			rules = append(rules, rule{interval.OfLen(from, length), to - from})
		}
		maps = append(maps, rules)
	}
	return seeds, maps
}
