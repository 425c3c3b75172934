package solutions

import (
	"slices"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/internal/testkit/corpus"
	"github.com/aoc/aoc/puzzle"
)

// bundled returns the recorded cases of the days here. The rest are for
// utils/letters.
func bundled(tb testing.TB) []corpus.Case {
	tb.Helper()
	return slices.DeleteFunc(corpus.Cases(tb), func(c corpus.Case) bool { return strings.Contains(c.Name, "/letters") })
}

// check solves some parts of a case on a fresh solution.
func check(tb testing.TB, c corpus.Case, parts ...int) {
	s, err := puzzle.New(c.Date.Year, c.Date.Day)
	if err != nil {
		tb.Fatal(err)
	}
	for _, part := range parts {
		value, err := invoke.Part(s, part, puzzle.NewInput(c.Text, puzzle.WithParams(invoke.NewParams(c.Params[part-1]).Lookup)))
		if got, _ := invoke.Format(value); err != nil || got != c.Answers[part-1] {
			tb.Errorf("%s, part %d of %v: got %s, %v; want %s", c.Name, part, parts, got, err, c.Answers[part-1])
		}
	}
}

func TestRecordedAnswers(t *testing.T) {
	for _, c := range bundled(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			if check(t, c, c.Parts()...); len(c.Parts()) == 2 {
				check(t, c, 2)
			}
		})
	}
}
