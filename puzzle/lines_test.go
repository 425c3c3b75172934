package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/puzzle"
)

func ExampleInput_Rows() {
	fmt.Printf("%q\n", puzzle.NewInput(" up 2 \n\t\ndown 1").Rows())
	// Output: [" up 2" "down 1"]
}

func TestALineOfSpacesPartsBlocks(t *testing.T) {
	got := puzzle.NewInput(" \n a \n b\n \t\nc\n\n \nd\n  ").Blocks()
	if want := []string{" a \n b", "c", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLinesAndBlocksAgreeWithSplitting(t *testing.T) {
	piece := rapid.SampledFrom([]string{"\n", "a", " ", "\t", "\v", "é", "\n\n", "0123456", "\n "})
	seeded.Check(t, func(t *rapid.T) {
		for range 10 {
			in := puzzle.NewInput(strings.Join(rapid.SliceOfN(piece, 0, 30).Draw(t, "pieces"), ""))
			var lines, rows, blocks []string
			if in.Text() != "" {
				lines = strings.Split(in.Text(), "\n")
			}
			for i, line := range lines {
				if row := strings.TrimRight(line, " \t"); row != "" {
					rows = append(rows, row)
				}
				switch {
				case strings.Trim(line, " \t") == "":
				case i == 0 || strings.Trim(lines[i-1], " \t") == "":
					blocks = append(blocks, line)
				default:
					blocks[len(blocks)-1] += "\n" + line
				}
			}
			if !slices.Equal(in.Lines(), lines) || !slices.Equal(in.Rows(), rows) || !slices.Equal(in.Blocks(), blocks) {
				t.Fatalf("got %q, %q and %q; want %q, %q and %q", in.Lines(), in.Rows(), in.Blocks(), lines, rows, blocks)
			}
		}
	})
}
