// Package day07 solves Laboratories.
//
// Beams only fall, so one sweep down the rows will do. It carries the number of
// timelines in each column, and a splitter hands its number to both sides.
package day07

import (
	"bytes"
	"math"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2025, 7) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	splits, _ := sweep(in, 1)
	return splits, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	_, timelines := sweep(in, math.MaxInt)
	return num.Sum(timelines), nil
}

// sweep returns how many splitters are hit, and the timelines that end in each
// column, counted up to most. There is a column beyond each side too.
func sweep(in *puzzle.Input, most int) (splits int, timelines []int) {
	manifold := parse.Must(grid.ParseOnly(in.Text(), ".^S"))
	start := parse.Must(manifold.FindOne('S'))
	timelines = make([]int, manifold.Width()+2)
	timelines[start.X+1] = 1
	type hit struct{ column, timelines int }
	hits := make([]hit, 0, manifold.Width())
	for y := start.Y + 1; y < manifold.Height(); y++ {
		row := manifold.Row(y)
		for x := bytes.IndexByte(row, '^'); 0 <= x && x < len(row); x++ {
			if row[x] == '^' && timelines[x+1] > 0 {
				hits = append(hits, hit{x + 1, timelines[x+1]})
				timelines[x+1] = 0
			}
		}
		for _, h := range hits {
			timelines[h.column-1] = min(num.MustAdd(timelines[h.column-1], h.timelines), most)
			timelines[h.column+1] = min(num.MustAdd(timelines[h.column+1], h.timelines), most)
		}
		splits, hits = splits+len(hits), hits[:0]
	}
	return splits, timelines
}
