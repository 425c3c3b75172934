package day11

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/example"
	"github.com/aoc/aoc/internal/seeded"
	"github.com/aoc/aoc/internal/solve"
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/puzzle/puzzletest"
	"github.com/aoc/aoc/utils/combin"
	"github.com/aoc/aoc/utils/geom"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2023, 11) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2023, 11) }

// reference moves every galaxy, and measures every pair.
func reference(text string, factor int) (total int) {
	rows := strings.Fields(text)
	var galaxies []geom.Point
	var at geom.Point
	for _, row := range rows {
		at.X = 0
		for x, c := range row {
			if c == '#' {
				galaxies = append(galaxies, at)
			}
			if at.X++; !slices.ContainsFunc(rows, func(row string) bool { return row[x] == '#' }) {
				at.X += factor - 1
			}
		}
		if at.Y++; !strings.Contains(row, "#") {
			at.Y += factor - 1
		}
	}
	for a, b := range combin.Pairs(galaxies) {
		total += a.Taxicab(b)
	}
	return total
}

func input(text string, factor int) *puzzle.Input {
	return puzzle.NewInput(text, puzzle.WithParams(solve.NewParams(map[string]int{"expansion_factor": factor}).Lookup))
}

func TestReferenceConfirmsExample(t *testing.T) {
	examples, err := example.Load(os.DirFS("."), "examples")
	if err != nil {
		t.Fatal(err)
	}
	e := examples[0]
	got := [2]string{strconv.Itoa(reference(e.Text, 2)), strconv.Itoa(reference(e.Text, e.Params[1]["expansion_factor"]))}
	if got != e.Answers {
		t.Errorf("the reference gives %v, the example %v", got, e.Answers)
	}
}

func TestAgreesWithReference(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 12).Draw(t, "width")
		row := rapid.StringOfN(rapid.RuneFrom([]rune(".......#")), width, width, -1)
		text := strings.Join(rapid.SliceOfN(row, 1, 12).Draw(t, "rows"), rapid.SampledFrom([]string{"\n", " \n\n"}).Draw(t, "line end"))
		factor := rapid.IntRange(1, 1_000_000).Draw(t, "factor")
		for i, want := range []int{reference(text, 2), reference(text, factor)} {
			if got, err := solve.Part(Solution{}, i+1, input(text, factor)); got != want || err != nil {
				t.Fatalf("part %d: got %v (%v), want %d", i+1, got, err, want)
			}
		}
	})
}

func TestMalformed(t *testing.T) {
	refused := func(text string, factor int, want string) {
		t.Helper()
		if _, err := (Solution{}).Part2(input(text, factor)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q, factor %d: got error %v, want %q", text, factor, err, want)
		}
	}
	refused("", 2, "1:1: want a grid")
	refused("#.\n.*", 2, `2:2: want one of ".#", got '*'`)
	refused("#.\n..#", 2, "2:3: ragged row")
	refused("#.#", 0, "expansion_factor must be 1 or more")
	refused("#.#", math.MaxInt, "overflow")
	refused("#.##", math.MaxInt/2+1, "overflow")
}
