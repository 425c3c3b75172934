// Package day14 solves Regolith Reservoir.
//
// Sand rests on a tile once the three below it are full, and it fills those in
// order. So one depth-first walk from the source visits each tile once, where
// dropping each grain would retrace the whole way down. Part 1 ends as that walk
// first meets the floor.
package day14

import (
	"math"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 14) }

type Solution struct{ grains puzzle.Shared[[2]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.grains.Get(in, pour)[0], nil }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.grains.Get(in, pour)[1], nil }

// pour returns how many grains rest before one reaches the floor, and in all.
func pour(in *puzzle.Input) [2]int {
	cave, grains, early := read(in), 0, math.MaxInt
	full, width := cave.Cells(), cave.Width()
	var fill func(tile int)
	fill = func(tile int) {
		for _, below := range [...]int{tile + width, tile + width - 1, tile + width + 1} {
			if below >= len(full) {
				early = min(early, grains)
			} else if !full[below] {
				fill(below)
			}
		}
		full[tile], grains = true, grains+1
	}
	if source := width / 2; !full[source] {
		fill(source)
	}
	return [2]int{min(early, grains), grains}
}

// read returns the rocks above the floor, with the source in the middle of the
// first row. Sand spreads no further sideways than it has fallen, so rocks beyond
// that are drawn in the outermost columns, where they do no harm.
func read(in *puzzle.Input) *grid.Grid[bool] {
	rows, paths, floor := in.Rows(), in.IntRows(), 2
	for i, path := range paths {
		parse.MustHold(len(path) == 2+2*strings.Count(rows[i], "->"), rows[i], "want points such as 500,4 with -> between them")
		for y := 1; y < len(path); y += 2 {
			floor = max(floor, path[y]+2)
		}
	}
	cave := grid.New[bool](2*floor+1, floor)
	column := func(x int) int { return max(0, min(x-500+floor, 2*floor)) }
	for i, path := range paths {
		for from := path; len(path) > 0; from, path = path, path[2:] {
			left, right, top, bottom := min(from[0], path[0]), max(from[0], path[0]), min(from[1], path[1]), max(from[1], path[1])
			parse.MustHold(top >= 0 && (left == right || top == bottom), rows[i], "the rock slants, or is above the source")
			for y := top; y <= bottom; y++ {
				for x := column(left); x <= column(right); x++ {
					cave.Row(y)[x] = true
				}
			}
		}
	}
	return cave
}
