// Package day11 solves Cosmic Expansion.
//
// A taxicab distance is one distance across plus one down, so each axis can be
// summed alone. And no pair need be listed: the step down from a row is taken by
// as many pairs as the galaxies so far times those still to come.
package day11

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 11) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return distances(in, 2), nil }

func (Solution) Part2(in *puzzle.Input) (any, error) {
	factor := in.Param("expansion_factor", 1_000_000)
	if factor < 1 {
		return nil, fmt.Errorf("the parameter expansion_factor must be 1 or more, got %d", factor)
	}
	return distances(in, factor), nil
}

// distances sums the taxicab distances between all pairs of galaxies, once
// every empty row and column is factor times as wide.
func distances(in *puzzle.Input, factor int) (total int) {
	image := parse.Must(grid.ParseOnly(in.Text(), ".#"))
	galaxies := image.FindAll('#')
	columns, rows := make([]int, image.Width()), make([]int, image.Height())
	for _, p := range galaxies {
		columns[p.X]++
		rows[p.Y]++
	}
	for _, axis := range [][]int{columns, rows} {
		passed := 0
		for _, count := range axis {
			passed += count
			steps := passed * (len(galaxies) - passed)
			if count == 0 {
				steps = num.MustMul(steps, factor)
			}
			total = num.MustAdd(total, steps)
		}
	}
	return total
}
