package grid

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/parse"
)

// Parse reads a grid of printable ASCII characters, a line a row.
//
// Like the other parsers here, it ignores blank lines and trailing spaces. An
// empty text, a stray character or a row of another length than the first is an
// error that gives its line and column.
//
// As blank lines are ignored, two grids with one between them are read as one.
// [ParseBlocks] keeps them apart.
func Parse(text string) (*Grid[byte], error) { return printable.parse(text, 0, len(text)) }

var printable = func() *alphabet[byte] {
	a := alphabet[byte]{want: "a printable ASCII character"}
	for c := byte(' '); c <= '~'; c++ {
		a.add(c, c)
	}
	return &a
}()

// ParseOnly is like [Parse], but takes only the ASCII characters in allowed.
func ParseOnly(text, allowed string) (*Grid[byte], error) {
	a := alphabet[byte]{want: `one of "` + allowed + `"`}
	for _, c := range []byte(allowed) {
		if c < utf8.RuneSelf {
			a.add(c, c)
		}
	}
	return a.parse(text, 0, len(text))
}

// ParseDigits is like [Parse], but takes only digits, and gives their values.
func ParseDigits(text string) (*Grid[int], error) {
	a := alphabet[int]{want: "a digit"}
	for n := range 10 {
		a.add('0'+byte(n), n)
	}
	return a.parse(text, 0, len(text))
}

// ParseFunc is like [Parse], but passes each character through cell, whose
// error gains the line and column.
func ParseFunc[T comparable](text string, cell func(c byte) (T, error)) (*Grid[T], error) {
	chars, err := Parse(text)
	if err != nil {
		return nil, err
	}
	cells := make([]T, len(chars.cells))
	for i, c := range chars.cells {
		if cells[i], err = cell(c); err != nil {
			return nil, chars.Errorf(chars.Point(i), "%w", err)
		}
	}
	return &Grid[T]{cells, chars.width, chars.height, text}, nil
}

// Errorf returns an error about the cell at p. If g was parsed, the error gives
// the cell's line and column in the text, as [parse.Errorf] does. For the
// padding of [ParsePadded] it gives the end of the row.
func (g *Grid[T]) Errorf(p geom.Point, format string, args ...any) error {
	return errorAt(g.source, g.width, p, format, args...)
}

func errorAt(source string, width int, p geom.Point, format string, args ...any) error {
	y := 0
	for offset, row := range rows(source) {
		if y == p.Y && 0 <= p.X && p.X < width {
			return parse.Errorf(source, offset+min(p.X, len(row)), format, args...)
		}
		y++
	}
	return fmt.Errorf("at %v: %w", p, fmt.Errorf(format, args...))
}

// An alphabet maps the characters that a grid may hold to their cells.
type alphabet[T comparable] struct {
	want  string
	known [256]bool
	cell  [256]T
}

func (a *alphabet[T]) add(c byte, cell T) { a.known[c], a.cell[c] = true, cell }

// parse reads the grid in text[start:end].
func (a *alphabet[T]) parse(text string, start, end int) (*Grid[T], error) {
	g := &Grid[T]{source: text[start:end]}
	cells := make([]T, len(g.source)-strings.Count(g.source, "\n"))
	for offset, row := range rows(g.source) {
		offset += start
		if x := a.translate(cells[g.height*g.width:], row); x < len(row) {
			stray, _ := utf8.DecodeRuneInString(row[x:])
			return nil, parse.Errorf(text, offset+x, "want %s, got %q", a.want, stray)
		}
		if g.height == 0 {
			g.width = len(row)
		}
		if len(row) != g.width {
			return nil, parse.Errorf(text, offset+min(len(row), g.width),
				"ragged row: want a width of %d like the first row, got %d", g.width, len(row))
		}
		g.height++
	}
	if g.height == 0 {
		return nil, parse.Errorf(text, 0, "want a grid, got empty text")
	}
	n := g.width * g.height
	g.cells = cells[:n:n]
	return g, nil
}

// translate fills cells from row, and returns how far it got.
func (a *alphabet[T]) translate(cells []T, row string) int {
	cells = cells[:len(row)]
	for x := range cells {
		c := row[x]
		if !a.known[c] {
			return x
		}
		cells[x] = a.cell[c]
	}
	return len(row)
}

// rows yields each line that is not blank, less its trailing space, with its
// offset in text.
func rows(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		offset := 0
		for line := range strings.Lines(text) {
			if row := strings.TrimRight(line, " \t\r\n"); row != "" && !yield(offset, row) {
				return
			}
			offset += len(line)
		}
	}
}
