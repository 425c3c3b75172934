package day11

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/internal/testkit/daytest"
	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/puzzle/puzzletest"
	"github.com/aoc/aoc/utils/combin"
	"github.com/aoc/aoc/utils/geom"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2023, 11) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2023, 11) }

// reference moves every galaxy, and measures every pair.
func reference(rows []string, factor int) (total int) {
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

func drawImage(t *rapid.T) []string { return daytest.Grid(t, 12, ".......#", "") }

func TestAgreesWithReference(t *testing.T) {
	both := func(rows []string) (int, int) { return reference(rows, 2), reference(rows, 1_000_000) }
	daytest.Agrees(t, 2023, 11, both, drawImage)
}

func TestRefusesMalformedInput(t *testing.T) {
	daytest.Refuses(t, 2023, 11, map[string]string{
		"":        "1:1: want a grid",
		"#.\n.*":  `2:2: want one of ".#", got '*'`,
		"#.\n..#": "2:3: ragged row",
	}, 1, 2)
}

func expand(text string, factor int) (any, error) {
	params := invoke.NewParams(map[string]int{"expansion_factor": factor})
	return Solution{}.Part2(puzzle.NewInput(text, puzzle.WithParams(params.Lookup)))
}

func TestAnyFactor(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		rows, factor := drawImage(t), rapid.IntRange(1, math.MaxInt>>23).Draw(t, "factor")
		if got, err := expand(strings.Join(rows, "\n"), factor); got != reference(rows, factor) || err != nil {
			t.Fatalf("got %v (%v), want %d for %q", got, err, reference(rows, factor), rows)
		}
	})
}

func TestRefusesFactorOutOfRange(t *testing.T) {
	for factor, want := range map[int]string{0: "must be 1 or more", math.MaxInt / 2: "overflow", math.MaxInt: "overflow"} {
		if got, err := expand("#.##", factor); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("factor %d: got %v (%v), want %q", factor, got, err, want)
		}
	}
}
