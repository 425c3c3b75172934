package grid

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aoc/aoc/internal/shipped/eight"
	"github.com/aoc/aoc/utils/parse"
)

// An alphabet is the characters that a grid may hold: if it has a name, those
// from least to most, and otherwise those listed.
type alphabet struct {
	name        string
	least, most byte
	listed      string
}

func printable() alphabet {
	return alphabet{name: "a printable ASCII character", least: ' ', most: '~'}
}

func (a alphabet) has(c byte) bool {
	if a.name != "" {
		return a.least <= c && c <= a.most
	}
	return c < utf8.RuneSelf && strings.IndexByte(a.listed, c) >= 0
}

// covers reports whether a has every one of cells, which it takes many at a time.
func (a alphabet) covers(cells []byte) bool {
	if a.name == "" {
		left := len(cells)
		for i := 0; i < len(a.listed) && left > 0; i++ {
			if c := a.listed[i]; c < utf8.RuneSelf && strings.IndexByte(a.listed, c) == i {
				left -= bytes.Count(cells, []byte{c})
			}
		}
		return left == 0
	}
	marks := uint64(eight.All)
	for ; len(cells) >= 8; cells = cells[8:] {
		marks &= eight.Between(binary.LittleEndian.Uint64(cells), a.least, a.most)
	}
	return marks == eight.All && !slices.ContainsFunc(cells, func(c byte) bool { return !a.has(c) })
}

// check returns the error for the first stray character, if any, of a row that
// starts at text[offset].
func (a alphabet) check(text string, offset int, row string) error {
	for x := range len(row) {
		if !a.has(row[x]) {
			stray, _ := utf8.DecodeRuneInString(row[x:])
			return parse.Errorf(text, offset+x, "want %s, got %q", cmp.Or(a.name, `one of "`+a.listed+`"`), stray)
		}
	}
	return nil
}
