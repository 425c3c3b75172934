// Package letters reads the block capitals that some puzzles draw.
//
// A solution need not call it: return the picture, and the runner reads it.
package letters

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// dark holds the characters that draw an unlit cell.
const dark = " ._0·░⬛\u00a0\t\r"

// A column has a bit for each row, set where the cell is lit.
type column uint16

// Read returns the letters in a picture, in the 6-row or the 10-row font.
//
// A dark cell is a space or one of . _ 0 · ░ ⬛, and any other character is a
// lit one. Margins are ignored, rows may be ragged, and every cell may be drawn
// two characters wide. Shapes must match exactly: if one is not a known letter,
// the error says which.
func Read(picture string) (string, error) {
	rows := litRows(picture)
	if len(rows) == 0 {
		return "", errors.New("the picture is blank")
	}
	font := fontOf(len(rows))
	if font == nil {
		return "", fmt.Errorf("unknown glyphs: letters are 6 or 10 rows high, not %d", len(rows))
	}
	columns := columnsOf(rows)
	text, err := spell(font, columns)
	if err != nil {
		if narrow, ok := halve(columns); ok {
			if text, err := spell(font, narrow); err == nil {
				return text, nil
			}
		}
	}
	return text, err
}

// spell reads columns from left to right.
func spell(font []glyph, columns []column) (string, error) {
	var text []byte
	unknownAt := -1
	for x, shape := range shapes(columns) {
		// A wide letter such as Y touches the next, so a shape can hold several.
		for len(shape) > 0 {
			i := slices.IndexFunc(font, func(g glyph) bool {
				return len(g.columns) <= len(shape) && slices.Equal(g.columns, shape[:len(g.columns)])
			})
			if i < 0 {
				if text = append(text, '?'); unknownAt < 0 {
					unknownAt = x
				}
				break
			}
			text = append(text, font[i].name)
			x, shape = x+len(font[i].columns), shape[len(font[i].columns):]
		}
	}
	if unknownAt >= 0 {
		const most = 40
		nth := slices.Index(text, '?') + 1
		if len(text) > most {
			text = append(text[:most], "..."...)
		}
		return "", fmt.Errorf("unknown glyph: letter %d of %q, at column %d", nth, text, unknownAt+1)
	}
	return string(text), nil
}

// litRows returns the rows from the first to the last that has a lit cell.
func litRows(picture string) []string {
	rows := strings.Split(picture, "\n")
	for len(rows) > 0 && strings.Trim(rows[0], dark) == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && strings.Trim(rows[len(rows)-1], dark) == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func columnsOf(rows []string) []column {
	var columns []column
	for y, row := range rows {
		for x, cell := range []rune(row) {
			if x == len(columns) {
				columns = append(columns, 0)
			}
			if !strings.ContainsRune(dark, cell) {
				columns[x] |= 1 << y
			}
		}
	}
	return columns
}

// shapes yields each run of columns between dark ones, and where it starts.
func shapes(columns []column) iter.Seq2[int, []column] {
	return func(yield func(int, []column) bool) {
		for x := 0; x < len(columns); x++ {
			start := x
			for x < len(columns) && columns[x] != 0 {
				x++
			}
			if x > start && !yield(start, columns[start:x]) {
				return
			}
		}
	}
}

// halve undoes the drawing of every cell twice, if that is how they are drawn.
func halve(columns []column) ([]column, bool) {
	var narrow []column
	for _, shape := range shapes(columns) {
		for pair := range slices.Chunk(shape, 2) {
			if len(pair) < 2 || pair[0] != pair[1] {
				return nil, false
			}
			narrow = append(narrow, pair[0])
		}
		narrow = append(narrow, 0)
	}
	return narrow, true
}
