// Package puzzletest runs a day's examples under go test. It reads the same
// files as aoc test: examples/NAME.txt and NAME.want in the day's folder.
package puzzletest

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/aoc/aoc/internal/example"
	"github.com/aoc/aoc/internal/solve"
	"github.com/aoc/aoc/puzzle"
)

// Examples checks each part of each example in a subtest.
func Examples(t *testing.T, year, day int) {
	t.Helper()
	examples, err := example.Load(os.DirFS("."), "examples")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range examples {
		t.Run(e.Name, func(t *testing.T) {
			s, err := puzzle.New(year, day)
			if err := errors.Join(err, e.Err); err != nil {
				t.Fatal(err)
			}
			for _, part := range e.Parts() {
				t.Run(fmt.Sprint("part", part), func(t *testing.T) {
					in := puzzle.NewInput(e.Text, puzzle.WithParams(solve.NewParams(e.Params[part-1]).Lookup))
					value, err := solve.Part(s, part, in)
					if err != nil {
						t.Fatal(solve.Explain(e.Path, in.Text(), err))
					}
					got, err := solve.Format(value)
					if want := e.Answers[part-1]; err != nil || want != "" && got != want {
						t.Errorf("got %s (%v), want %s", got, err, want)
					}
				})
			}
		})
	}
}

// Benchmark times both parts, from the text to the answers.
func Benchmark(b *testing.B, year, day int) {
	b.Helper()
	examples, err := example.Load(os.DirFS("."), "examples")
	if err != nil || len(examples) == 0 {
		b.Skip("no example")
	}
	for b.Loop() {
		s, err := puzzle.New(year, day)
		if err != nil {
			b.Fatal(err)
		}
		for _, part := range examples[0].Parts() {
			if _, err := solve.Part(s, part, puzzle.NewInput(examples[0].Text)); err != nil {
				b.Fatal(err)
			}
		}
	}
}
