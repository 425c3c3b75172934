// Package puzzletest runs a day under go test, and so under a debugger. It reads
// the same files as aoc test: the day's examples, its input and its pinned answers.
package puzzletest

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/aoc/aoc/internal/shipped/answer"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/example"
	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/puzzle"
)

// Examples checks each part of each example in a subtest, such as 1/part2, and
// again for each variant, as in 1/astar/part2. It skips a part that is unsolved
// and an example that is not filled in.
func Examples(t *testing.T, year, day int) {
	t.Helper()
	date := calendar.Date{Year: year, Day: day}
	fresh(t, date, "")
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
				t.Skipf("%s is not filled in yet", e.Place())
			}
			checkAll(t, date, e, e.Parts())
		})
	}
}

// checkAll holds a day and its variants to the answers that e wants, and the
// variants to the main solution where it wants none.
func checkAll(t *testing.T, date calendar.Date, e example.Example, parts []int) {
	t.Helper()
	answers, asked := check(t, date, "", e, parts)
	for _, warning := range e.Unread(parts, asked) {
		t.Logf("%s: %s", e.WantPath(), warning)
	}
	for _, variant := range puzzle.Variants(date.Year, date.Day) {
		t.Run(variant, func(t *testing.T) {
			others, _ := check(t, date, variant, e, parts)
			for i, other := range others {
				if e.Answers[i] == "" && answers[i].Text != "" && other.Text != "" && !other.Is(answers[i].Text) {
					t.Errorf("%s: the variants disagree on part %d: main gives %s, %s gives %s", e.Place(), i+1, answers[i].Text, variant, other.Text)
				}
			}
		})
	}
}

// check runs some parts of one variant, each in a subtest. It returns their
// answers, and the parameters that each asked for.
func check(t *testing.T, date calendar.Date, variant string, e example.Example, parts []int) (answers [2]answer.Answer, asked map[int][]string) {
	t.Helper()
	s := fresh(t, date, variant)
	asked = map[int][]string{}
	for _, part := range parts {
		passed := t.Run(fmt.Sprint("part", part), func(t *testing.T) {
			params := invoke.NewParams(e.Params[part-1])
			got, hint := solvePart(t, s, part, e, params)
			answers[part-1], asked[part] = got, params.Asked()
			if want := e.Answers[part-1]; want == "" {
				t.Logf("%s: got %s, with no answer to check it against%s", e.Place(), got.Text, hint)
			} else if !got.Is(want) {
				t.Errorf("%s: got %s, want %s%s", e.Place(), got.Text, want, hint)
			}
		})
		if !passed {
			s = fresh(t, date, variant)
		}
	}
	return answers, asked
}

func solvePart(t *testing.T, s puzzle.Solution, part int, e example.Example, params *invoke.Params) (got answer.Answer, hint string) {
	t.Helper()
	in := params.Input(e.Text, puzzle.WithLog(t.Output()))
	value, err := call(s, part, in)
	if errors.Is(err, puzzle.ErrUnsolved) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(example.Relocate(invoke.Explain(e.Path, in.Text(), err), e.Path, e.Marker))
	}
	text, err := invoke.Format(value)
	if err != nil {
		t.Fatal(err)
	}
	if hint = invoke.Hint(value); hint != "" {
		hint = "\n" + hint
	}
	return answer.Read(text), hint
}

// call turns a panic over bad input into an error. Any other goes on, so that a
// debugger stops at it.
func call(s puzzle.Solution, part int, in *puzzle.Input) (value any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			if err = invoke.BadInput(cause); err == nil {
				panic(cause)
			}
		}
	}()
	return invoke.Part(s, part, in)
}

func fresh(tb testing.TB, date calendar.Date, variant string) puzzle.Solution {
	tb.Helper()
	s, err := puzzle.NewVariant(date.Year, date.Day, variant)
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
