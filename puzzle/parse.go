package puzzle

import (
	"strings"

	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

// Ints returns every integer in the input, as [parse.Ints] finds them, in a new
// slice. A number too large for an int stops the part at its line and column.
func (in *Input) Ints() []int { return parse.Must(parse.Ints(in.text)) }

// IntRows is like [Input.Ints], but gives a row for each line that is not blank.
func (in *Input) IntRows() [][]int { return parse.Must(parse.Lines(in.text, parse.Ints)) }

// Grid returns the input as a new grid of characters. Whatever [grid.Parse]
// refuses stops the part at its line and column, and so does a blank line
// between rows. For an input of several grids, see [grid.ParseBlocks].
func (in *Input) Grid() *grid.Grid[byte] {
	if at := firstGap(in.text); at >= 0 {
		panic(parse.Errorf(in.text, at, "want a row of the grid, got a blank line; for several grids, use grid.ParseBlocks"))
	}
	return parse.Must(grid.Parse(in.text))
}

// firstGap returns where the first blank line between two others starts, or -1.
func firstGap(text string) int {
	offset, begun := 0, false
	for line := range strings.Lines(strings.TrimRight(text, " \t\n")) {
		if !blank(line) {
			begun = true
		} else if begun {
			return offset
		}
		offset += len(line)
	}
	return -1
}

func blank(line string) bool {
	for i := range len(line) {
		if c := line[i]; c != ' ' && c != '\t' && c != '\n' {
			return false
		}
	}
	return true
}
