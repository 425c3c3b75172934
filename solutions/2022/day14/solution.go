// Package day14 solves Regolith Reservoir.
//
// Sand rests on a tile once the three below it are full, and it fills those in
// order. So one depth-first walk from the source visits each tile once, where
// dropping each grain would retrace the whole way down.
package day14

import (
	"errors"
	"fmt"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 14) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return pour(read(in), false), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return pour(read(in), true), nil }

// pour returns how many grains come to rest.
func pour(cave *grid.Grid[bool], hasFloor bool) (grains int) {
	full, width := cave.Cells(), cave.Width()
	var fill func(tile int) (rests bool)
	fill = func(tile int) bool {
		below := tile + width
		if below >= len(full) {
			return hasFloor
		}
		full[tile] = (full[below] || fill(below)) && (full[below-1] || fill(below-1)) && (full[below+1] || fill(below+1))
		if full[tile] {
			grains++
		}
		return full[tile]
	}
	if source := width / 2; !full[source] {
		fill(source)
	}
	return grains
}

// read returns the rocks, with the floor as the last row and the source in the
// middle of the first. Sand spreads no further sideways than it has fallen, so
// rocks beyond that are drawn in the outermost columns, where they do no harm.
func read(in *puzzle.Input) *grid.Grid[bool] {
	paths, floor := parse.Must(parse.Lines(in.Text(), readPath)), 2
	for _, path := range paths {
		top, size := geom.Bounds(path)
		floor = max(floor, top.Y+size.Y+1)
	}
	cave := grid.New[bool](2*floor+1, floor+1)
	column := func(x int) int { return max(0, min(x-500+floor, 2*floor)) }
	for _, path := range paths {
		for i, p := range path {
			q := path[max(i-1, 0)]
			for y := min(p.Y, q.Y); y <= max(p.Y, q.Y); y++ {
				rock := cave.Row(y)[column(min(p.X, q.X)) : column(max(p.X, q.X))+1]
				for x := range rock {
					rock[x] = true
				}
			}
		}
	}
	return cave
}

func readPath(line string) ([]geom.Point, error) {
	numbers := parse.Must(parse.Ints(line))
	if len(numbers) != 2+2*strings.Count(line, "->") {
		return nil, errors.New("want points such as 500,4 with -> between them")
	}
	path := make([]geom.Point, len(numbers)/2)
	for i := range path {
		path[i] = geom.Pt(numbers[2*i], numbers[2*i+1])
		if p, q := path[max(i-1, 0)], path[i]; p.X != q.X && p.Y != q.Y || q.Y < 0 {
			return nil, fmt.Errorf("the rock from %v to %v slants, or is above the source", p, q)
		}
	}
	return path, nil
}
