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
	return closest(in, 1, func(n []int) interval.Interval { return interval.OfLen(n[0], 1) })
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	return closest(in, 2, func(n []int) interval.Interval { return interval.OfLen(n[0], n[1]) })
}

type rule struct {
	source interval.Interval
	shift  int
}

// closest returns the lowest location, if each perRun numbers make a run of seeds.
func closest(in *puzzle.Input, perRun int, run func([]int) interval.Interval) (int, error) {
	var seeds []int
	first, rest, _ := strings.Cut(strings.TrimSpace(in.Text()), "\n")
	parse.MustScan(first, "seeds: {}", &seeds)
	if len(seeds)%perRun != 0 {
		return 0, parse.Errorf(first, len(first), "want the length of the last range of seeds")
	}
	maps, best := readMaps(rest), math.MaxInt
	for numbers := range slices.Chunk(seeds, perRun) {
		best = min(best, lowest(run(numbers), maps))
	}
	if best == math.MaxInt {
		return 0, parse.Errorf(first, 0, "there are no seeds")
	}
	return best, nil
}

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

func readMaps(text string) (maps [][]rule) {
	var to, from, length int
	category := "seed"
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		} else if maps == nil || strings.HasSuffix(line, ":") {
			parse.MustScan(line, category+"-to-{} map:", &category)
			maps = append(maps, nil)
		} else {
			parse.MustScan(line, "{} {} {}", &to, &from, &length)
			maps[len(maps)-1] = append(maps[len(maps)-1], rule{interval.OfLen(from, length), to - from})
		}
	}
	return maps
}
