package solutions_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/aoc/aoc/internal/shipped/answer"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/example"
	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/internal/testkit/corpus"
	"github.com/aoc/aoc/internal/testkit/daytest"
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/puzzle/puzzletest"
	_ "github.com/aoc/aoc/solutions"
)

// TestExamples runs the examples of every day. To pick one day, here and in
// TestRecordedAnswers, give -run '^Test(Examples|Recorded)/2023/day17'.
func TestExamples(t *testing.T) {
	folders, err := filepath.Glob(filepath.Join("[0-9][0-9][0-9][0-9]", "day[0-9][0-9]"))
	if err != nil || len(folders) == 0 {
		t.Fatalf("got %d days, %v", len(folders), err)
	}
	for _, folder := range folders {
		date, _ := calendar.FromPath("solutions/" + filepath.ToSlash(folder))
		t.Run(date.Path(), func(t *testing.T) {
			t.Chdir(folder)
			puzzletest.Examples(t, date.Year, date.Day)
		})
	}
}

func TestRecordedAnswers(t *testing.T) {
	for _, c := range bundled(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			if check(t, c, c.Parts()...); len(c.Parts()) == 2 {
				check(t, c, 2)
			}
			for _, variant := range puzzle.Variants(c.Date.Year, c.Date.Day) {
				t.Run(variant, func(t *testing.T) { checkVariant(t, c, variant, c.Parts()...) })
			}
		})
	}
}

// TestExamples skips a day with no example, as that may be one of your own.
func TestRecordedDaysHaveExamples(t *testing.T) {
	for _, c := range slices.CompactFunc(bundled(t), func(a, b corpus.Case) bool { return a.Date == b.Date }) {
		examples, err := example.Load(os.DirFS(daytest.Dir(t, c.Date.Year, c.Date.Day)), "examples")
		if err != nil || !slices.ContainsFunc(examples, func(e example.Example) bool { return !e.Blank() && e.Answers != [2]string{} }) {
			t.Errorf("%v has no example with an answer (%v)", c.Date, err)
		}
	}
}

// bundled returns every recorded case, and fails if the day of one is missing.
func bundled(tb testing.TB) []corpus.Case {
	tb.Helper()
	cases := corpus.Days(tb)
	for _, c := range cases {
		if _, err := puzzle.New(c.Date.Year, c.Date.Day); err != nil {
			tb.Fatal(err)
		}
	}
	return cases
}

// check solves some parts of a case on a fresh solution.
func check(tb testing.TB, c corpus.Case, parts ...int) { checkVariant(tb, c, "main", parts...) }

func checkVariant(tb testing.TB, c corpus.Case, variant string, parts ...int) {
	s, err := puzzle.NewVariant(c.Date.Year, c.Date.Day, variant)
	if err != nil {
		tb.Fatal(err)
	}
	for _, part := range parts {
		value, err := daytest.Part(s, part, inputOf(c, part))
		if got, _ := invoke.Format(value); err != nil || !answer.Read(got).Is(c.Answers[part-1]) {
			tb.Errorf("%s, part %d of %v: got %s, %v; want %s", c.Name, part, parts, got, err, c.Answers[part-1])
		}
	}
}

func inputOf(c corpus.Case, part int) *puzzle.Input {
	return invoke.NewParams(c.Params[part-1]).Input(c.Text)
}
