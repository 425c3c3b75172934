package solutions_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/daytest"
	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/parse"
)

// variantsAgree holds each variant of a day to reference, on inputs from draw.
func variantsAgree(t *testing.T, year, day int, reference daytest.Reference, draw func(*rapid.T) []string) {
	t.Helper()
	variants := puzzle.Variants(year, day)
	if len(variants) == 0 {
		t.Fatal("the day has no variants")
	}
	seeded.Check(t, func(t *rapid.T) {
		rows := draw(t)
		part1, part2 := reference(rows)
		in := puzzle.NewInput(strings.Join(rows, "\n"))
		for _, variant := range variants {
			for i, want := range []int{part1, part2} {
				got, err := daytest.Part(parse.Must(puzzle.NewVariant(year, day, variant)), i+1, in)
				if (err != nil) != (want == daytest.NoAnswer) || err == nil && got != want {
					t.Fatalf("%s, part %d: got %v, %v; want %d for\n%s", variant, i+1, got, err, want, in.Text())
				}
			}
		}
	})
}
