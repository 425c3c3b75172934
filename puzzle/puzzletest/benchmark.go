package puzzletest

import (
	"errors"
	"testing"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/example"
	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/puzzle"
)

// Benchmark times a day from the text to the answers, on a fresh solution each
// time. It takes the real input that [Input] does, and failing that the first
// example.
func Benchmark(b *testing.B, year, day int) {
	b.Helper()
	e := subject(b, calendar.Date{Year: year, Day: day})
	var inputs [2]*puzzle.Input
	for i := range inputs {
		inputs[i] = invoke.NewParams(e.Params[i]).Input(e.Text)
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
				b.Fatal(example.Relocate(invoke.Explain(e.Path, e.Text, err), e.Path, e.Marker))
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
	input, found := realInput(b, date)
	if found {
		return input
	}
	for _, e := range load(b) {
		if e.Err != nil {
			b.Fatal(e.Err)
		}
		if !e.Blank() {
			b.Logf("measuring %s, as there is no %s", e.Place(), input.Path)
			return e
		}
	}
	b.Skip("there is no input or example to measure")
	return example.Example{}
}
