package puzzletest

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/shipped/example"
	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/puzzle"
)

// Benchmark times a day from the text to the answers, on a fresh solution each
// time. It takes the real input from the workspace's inputs folder, or from
// AOC_INPUTS_DIR in the environment, and failing that the first example.
func Benchmark(b *testing.B, year, day int) {
	b.Helper()
	e := subject(b, calendar.Date{Year: year, Day: day})
	var inputs [2]*puzzle.Input
	for i := range inputs {
		inputs[i] = puzzle.NewInput(e.Text, puzzle.WithParams(invoke.NewParams(e.Params[i]).Lookup))
	}
	parts := e.Parts()
	b.ReportAllocs()
	for b.Loop() {
		s, err := puzzle.New(year, day)
		if err != nil {
			b.Fatal(err)
		}
		solved := false
		for _, part := range parts {
			if _, err := invoke.Part(s, part, inputs[part-1]); err == nil {
				solved = true
			} else if !errors.Is(err, puzzle.ErrUnsolved) {
				b.Fatal(invoke.Explain(e.Path, e.Text, err))
			}
		}
		if !solved {
			b.Skip(puzzle.ErrUnsolved)
		}
	}
}

// subject returns the input to measure.
func subject(b *testing.B, date calendar.Date) example.Example {
	b.Helper()
	dir := cmp.Or(os.Getenv("AOC_INPUTS_DIR"), "inputs")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join("..", "..", "..", dir) // tests run in solutions/YYYY/dayDD
	}
	path := filepath.Join(dir, date.Path()+".txt")
	text, err := decode.InputFile(path, path)
	if err == nil {
		return example.Example{Path: path, Text: text}
	} else if !errors.Is(err, fs.ErrNotExist) {
		b.Fatal(err)
	}
	for _, e := range load(b) {
		if e.Err != nil {
			b.Fatal(e.Err)
		}
		if !e.Blank() {
			b.Logf("measuring %s, as there is no %s", e.Path, path)
			return e
		}
	}
	b.Skip("there is no input or example to measure")
	return example.Example{}
}
