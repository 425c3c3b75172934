// Package puzzletest runs a day's examples under go test. It reads the same
// files as aoc test: examples/NAME.txt and NAME.want in the day's folder.
package puzzletest

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/aoc/aoc/internal/shipped/answer"
	"github.com/aoc/aoc/internal/shipped/example"
	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/puzzle"
)

// Examples checks each part of each example in a subtest. It skips a part that
// is unsolved and an example that is not filled in.
func Examples(t *testing.T, year, day int) {
	t.Helper()
	fresh(t, year, day)
	examples := load(t)
	if len(examples) == 0 {
		t.Skip("there is no example; add examples/1.txt")
	}
	for _, e := range examples {
		t.Run(e.Name, func(t *testing.T) {
			if e.Err != nil {
				t.Fatal(e.Err)
			}
			if e.Blank() {
				t.Skipf("%s is not filled in yet", e.Path)
			}
			s := fresh(t, year, day)
			asked := map[int][]string{}
			for _, part := range e.Parts() {
				params := invoke.NewParams(e.Params[part-1])
				passed := t.Run(fmt.Sprint("part", part), func(t *testing.T) {
					got := solvePart(t, s, part, e, params)
					asked[part] = params.Asked()
					if want := e.Answers[part-1]; want != "" && !got.Is(want) {
						t.Errorf("%s: got %s, want %s", e.Path, got.Text, want)
					}
				})
				if !passed {
					s = fresh(t, year, day)
				}
			}
			for _, warning := range e.Unread(e.Parts(), asked) {
				t.Logf("%s: %s", e.WantPath(), warning)
			}
		})
	}
}

func solvePart(t *testing.T, s puzzle.Solution, part int, e example.Example, params *invoke.Params) answer.Answer {
	t.Helper()
	in := puzzle.NewInput(e.Text, puzzle.WithParams(params.Lookup), puzzle.WithLog(t.Output()))
	value, err := invoke.Part(s, part, in)
	if errors.Is(err, puzzle.ErrUnsolved) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(invoke.Explain(e.Path, in.Text(), err))
	}
	text, err := invoke.Format(value)
	if err != nil {
		t.Fatal(err)
	}
	return answer.Read(text)
}

func fresh(tb testing.TB, year, day int) puzzle.Solution {
	tb.Helper()
	s, err := puzzle.New(year, day)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func load(tb testing.TB) []example.Example {
	tb.Helper()
	examples, err := example.Load(os.DirFS("."), "examples")
	if err != nil {
		tb.Fatal(err)
	}
	return examples
}
