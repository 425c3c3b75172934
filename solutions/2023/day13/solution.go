// Package day13 solves Point of Incidence.
//
// There is no need to try wiping each cell. A mirror with one smudge is a line
// across which exactly one cell differs from its reflection.
package day13

import (
	"bytes"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 13) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return summarize(in, 0) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return summarize(in, 1) }

func summarize(in *puzzle.Input, smudges int) (total int, err error) {
	for _, pattern := range parse.Must(grid.ParseBlocks(in.Text())) {
		if stray := bytes.TrimLeft(pattern.Cells(), ".#"); len(stray) > 0 {
			return 0, pattern.Errorf(pattern.Point(pattern.Len()-len(stray)), "want . or #, got %q", stray[0])
		}
		rows, columns := mirrors(pattern, smudges), mirrors(grid.Transpose(pattern), smudges)
		if n := len(rows) + len(columns); n != 1 {
			return 0, pattern.Errorf(geom.Pt(0, 0), "want one line of reflection with %d smudges, got %d", smudges, n)
		}
		total += 100*num.Sum(rows) + num.Sum(columns)
	}
	return total, nil
}

// mirrors returns the number of rows above each level line of reflection.
func mirrors(pattern *grid.Grid[byte], smudges int) (found []int) {
	for above := 1; above < pattern.Height(); above++ {
		flaws := 0
		for i := 0; i < min(above, pattern.Height()-above) && flaws <= smudges; i++ {
			flaws += differences(pattern.Row(above-1-i), pattern.Row(above+i))
		}
		if flaws == smudges {
			found = append(found, above)
		}
	}
	return found
}

func differences(a, b []byte) (n int) {
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}
