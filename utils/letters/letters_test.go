package letters

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
)

func ExampleRead() {
	fmt.Println(Read(`
#..#.###
#..#..#.
####..#.
#..#..#.
#..#..#.
#..#.###`))
	// Output: HI <nil>
}

// drawWord draws a word, and its rows as cut from the picture of a font.
func drawWord(t *rapid.T) (word string, rows []string) {
	names, font := smallNames, smallFont
	if rapid.Bool().Draw(t, "large") {
		names, font = largeNames, largeFont
	}
	lines := strings.Split(font, "\n")[1:]
	rows = make([]string, len(lines))
	word = rapid.StringOfN(rapid.RuneFrom([]rune(names)), 1, 10, -1).Draw(t, "word")
	for _, letter := range word {
		gap := rapid.IntRange(1, 3).Draw(t, "gap")
		if letter == 'Y' {
			gap-- // it can fill its whole cell
		}
		for y, line := range lines {
			rows[y] += strings.Fields(line)[strings.IndexRune(names, letter)] + strings.Repeat(".", gap)
		}
	}
	return word, rows
}

func TestReadsAnyStyle(t *testing.T) {
	styles := [][2]string{{"#", "."}, {"█", " "}, {"1", "0"}, {"⬜", "⬛"}, {"##", ".."}, {"██", "░░"}, {"[]", "  "}}
	seeded.Check(t, func(t *rapid.T) {
		word, rows := drawWord(t)
		margin, ragged := rapid.StringMatching(`\.{0,3}`).Draw(t, "margin"), rapid.Bool().Draw(t, "ragged")
		for y := range rows {
			if rows[y] = margin + rows[y]; ragged {
				rows[y] = strings.TrimRight(rows[y], ".")
			}
		}
		style, end := rapid.SampledFrom(styles).Draw(t, "style"), rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end")
		picture := strings.NewReplacer("#", style[0], ".", style[1]).Replace(margin + end + strings.Join(rows, end) + end + margin)
		if got, err := Read(picture); got != word || err != nil {
			t.Fatalf("got %q (%v), want %q from\n%s", got, err, word, picture)
		}
	})
}

// No two letters are within one cell of each other, so any reading is a guess.
func TestOneWrongCellIsNeverGuessed(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		_, rows := drawWord(t)
		for y, row := range rows {
			for x := range row {
				rows[y] = row[:x] + map[byte]string{'#': ".", '.': "#"}[row[x]] + row[x+1:]
				picture := strings.Join(rows, "\n")
				if got, err := Read(picture); got != "" || err == nil || !strings.HasPrefix(err.Error(), "unknown glyph") {
					t.Fatalf("got %q (%v) from\n%s", got, err, picture)
				}
			}
			rows[y] = row
		}
	})
}

func TestErrors(t *testing.T) {
	tall := func(row string) string { return strings.Repeat(row+"\n", 5) }
	for picture, want := range map[string]string{
		"":                                   "the picture is blank",
		"...\n   ":                           "the picture is blank",
		tall("#"):                            "unknown glyphs: letters are 6 or 10 rows high, not 5",
		tall("#....#.#") + "####.#.####":     `unknown glyph: letter 2 of "L?L", at column 6`,
		tall("#") + strings.Repeat("#.", 99): `unknown glyph: letter 1 of "` + strings.Repeat("?", 40) + `...", at column 1`,
	} {
		if got, err := Read(picture); got != "" || err == nil || err.Error() != want {
			t.Errorf("got %q (%v), want the error %s from\n%s", got, err, want, picture)
		}
	}
}
