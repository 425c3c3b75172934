package puzzle

import (
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

// Ints returns every integer in the input, as [parse.Ints] finds them, in a new
// slice. A number too large for an int stops the part at its line and column.
func (in *Input) Ints() []int { return parse.Must(parse.Ints(in.text)) }

// IntRows is like [Input.Ints], but gives a row for each of [Input.Rows].
func (in *Input) IntRows() [][]int { return parse.Must(parse.IntRows(in.text)) }

// Grid returns the input as a new grid of characters. Whatever [grid.Parse]
// refuses stops the part at its line and column, and so does a blank line
// between rows. For an input of several grids, see [grid.ParseBlocks].
func (in *Input) Grid() *grid.Grid[byte] {
	if end := blockEnd(in.text, nextRow(in.text, 0)); nextRow(in.text, end) < len(in.text) {
		panic(parse.Errorf(in.text, end+1, "want a row of the grid, got a blank line; for several grids, use grid.ParseBlocks"))
	}
	return parse.Must(grid.Parse(in.text))
}
