// Package day13 solves Point of Incidence.
//
// There is no need to try wiping each cell. A mirror with one smudge is a line
// across which exactly one cell differs from its reflection.
package day13

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 13) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return summarize(in, 0), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return summarize(in, 1), nil }

func summarize(in *puzzle.Input, smudges int) (total int) {
	for _, block := range in.Blocks() {
		pattern := parse.Must(grid.ParseOnly(block, ".#"))
		rows, columns := mirrors(pattern, smudges), mirrors(grid.Transpose(pattern), smudges)
		parse.MustHold(len(rows)+len(columns) == 1, block, "want one line of reflection in this pattern, got none or several")
		total += 100*num.Sum(rows) + num.Sum(columns)
	}
	return total
}

// mirrors returns the number of rows above each level line of reflection.
func mirrors(pattern *grid.Grid[byte], smudges int) (found []int) {
	for above := 1; above < pattern.Height(); above++ {
		flaws := 0
		for i := 0; i < min(above, pattern.Height()-above) && flaws <= smudges; i++ {
			reflection := pattern.Row(above + i)
			for x, cell := range pattern.Row(above - 1 - i) {
				flaws += int(cell^reflection[x]) & 1 // the codes of . and # differ in this bit
			}
		}
		if flaws == smudges {
			found = append(found, above)
		}
	}
	return found
}
