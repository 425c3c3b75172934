package grid

import (
	"strings"
	"unicode/utf8"

	"github.com/aoc/aoc/utils/parse"
)

// ParsePadded is like [Parse], but fills out short rows with spaces. It is for
// drawings in which spaces are cells, and whose rows may have lost their
// trailing ones. The grid is as wide as its rightmost cell that is not a space.
func ParsePadded(text string) (*Grid[byte], error) {
	width, height := 0, 0
	for offset, row := range rows(text) {
		if x := strings.IndexFunc(row, func(r rune) bool { return r < ' ' || r > '~' }); x >= 0 {
			stray, _ := utf8.DecodeRuneInString(row[x:])
			return nil, parse.Errorf(text, offset+x, "want a printable ASCII character, got %q", stray)
		}
		width, height = max(width, len(row)), height+1
	}
	if height == 0 {
		return Parse(text) // for its error
	}
	cells := make([]byte, 0, area(width, height))
	padding := strings.Repeat(" ", width)
	for _, row := range rows(text) {
		cells = append(append(cells, row...), padding[len(row):]...)
	}
	return &Grid[byte]{cells: cells, width: width, height: height, source: text}, nil
}
