// Package day14 solves Regolith Reservoir.
//
// Sand rests on a tile once the three below it are full, and it fills those in
// order. So one depth-first walk from the source visits each tile once, where
// dropping each grain would retrace the whole way down.
package day14

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 14) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return pour(in, false) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return pour(in, true) }

func pour(in *puzzle.Input, hasFloor bool) (int, error) {
	paths, err := parse.Lines(in.Text(), read)
	if err != nil {
		return 0, err
	}
	top, size := geom.Bounds(slices.Concat(paths...))
	floor := max(top.Y+size.Y, 1) + 1
	// Sand spreads no further sideways than it has fallen.
	cave, corner := grid.New[bool](2*floor+1, floor+1), geom.Pt(500-floor, 0)
	for _, path := range paths {
		for i, p := range path {
			first, last := p.Sub(corner), path[max(i-1, 0)].Sub(corner)
			for y := min(first.Y, last.Y); y <= max(first.Y, last.Y); y++ {
				for x := max(min(first.X, last.X), 0); x <= min(max(first.X, last.X), 2*floor); x++ {
					cave.Set(geom.Pt(x, y), true)
				}
			}
		}
	}

	full, width, grains := cave.Cells(), cave.Width(), 0
	var fill func(tile int) (rests bool)
	fill = func(tile int) bool {
		if tile >= floor*width {
			return hasFloor
		}
		for _, below := range [...]int{tile + width, tile + width - 1, tile + width + 1} {
			if !full[below] && !fill(below) {
				return false
			}
		}
		full[tile] = true
		grains++
		return true
	}
	if !full[floor] {
		fill(floor)
	}
	return grains, nil
}

func read(line string) ([]geom.Point, error) {
	numbers, err := parse.Ints(line)
	if err != nil || len(numbers) != 2*(1+strings.Count(line, "->")) {
		return nil, cmp.Or(err, errors.New("want points such as 500,4 with -> between them"))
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
