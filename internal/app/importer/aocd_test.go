package importer_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/aoc/aoc/internal/app/importer"
	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/testkit/apptest"
)

const mine = "github.some.one.123/"

func withCache(t *testing.T, files map[string]string) *apptest.World {
	w := apptest.New(t)
	for name, text := range files {
		w.Write("cache/"+name, text)
	}
	w.Set("AOCD_DIR", w.Workspace.Path("cache"))
	return w
}

func day(w *apptest.World, n int) inputs.Day {
	return w.Inputs().Day(calendar.Date{Year: 2020, Day: n})
}

func wantEntry(t *testing.T, w *apptest.World, n int, input string, want inputs.Entry) {
	t.Helper()
	if got, err := day(w, n).Entry(input); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("day %d has %+v (%v), want %+v", n, got, err, want)
	}
}

func accepted(answer string) inputs.Record { return inputs.Record{Answer: answer, Accepted: answer} }

func TestAocdGivesInputsAndAcceptedAnswers(t *testing.T) {
	w := withCache(t, map[string]string{
		mine + "2020_01_input.txt": "one\n", mine + "2020_01a_answer.txt": "11", mine + "2020_01b_answer.txt": "\uFEFFa,b\r\n",
		mine + "2020_25_input.txt": "last\n", mine + "2020_25a_answer.txt": "-5\n", mine + "2020_25b_answer.txt": "",
		mine + "2020_01a_bad_answers.txt": "10 too low", "token": "53616c", "53616c/2020_02_input.txt": "under a token",
	})
	w.Told(importer.Aocd(t.Context(), w.Env, importer.Cache{}), "pinned 11 for 2020/01 part 1.*\n2 inputs and 3 answers taken, 0 skipped\nok$")
	wantEntry(t, w, 1, "one", inputs.Entry{Part1: accepted("11"), Part2: accepted("a,b")})
	wantEntry(t, w, 25, "last", inputs.Entry{Part1: accepted("-5")})
	w.Told(importer.Aocd(t.Context(), w.Env, importer.Cache{}), "pinned already\n0 inputs and 0 answers taken, 5 skipped\nok$")
	w.Told(importer.Aocd(t.Context(), w.Env, importer.Cache{Year: 2021}), "^error: aocd has no inputs of 2021 in .*AOCD_DIR")
	w.Asked()
}

func TestAnAnswerGoesOnlyToItsOwnInputAndOverNothing(t *testing.T) {
	files := map[string]string{mine + "2020_03b_answer.txt": "two\nlines"}
	for n := 1; n <= 3; n++ {
		files[fmt.Sprintf("%s2020_0%d_input.txt", mine, n)], files[fmt.Sprintf("%s2020_0%da_answer.txt", mine, n)] = "aocd's\n", "50"
	}
	files[mine+"2020_02b_answer.txt"] = "60"
	w := withCache(t, files)
	w.Write("inputs/2020/day01.txt", "another")
	w.Write("inputs/2020/day02.txt", "aocd's\r\n")
	tooHigh := inputs.Entry{Part1: inputs.Record{Guesses: []inputs.Guess{{Answer: "40", Verdict: inputs.TooHigh}}}}
	w.Check(day(w, 2).UpdateEntry("aocd's", func(e *inputs.Entry) error { e.Part1.Answer, e.Part2.Answer = "49", "60"; return nil }))
	w.Check(day(w, 3).UpdateEntry("aocd's", func(e *inputs.Entry) error { *e = tooHigh; return nil }))
	w.Told(importer.Aocd(t.Context(), w.Env, importer.Cache{}), `differs.*01a_answer.txt, as its input was not taken.*`+
		`warning: skipped 50 for 2020/02 part 1, as 49 is pinned.*warning: skipped 50 for 2020/03 part 1, as .*too high.*one line of text.*error: failed$`)
	wantEntry(t, w, 1, "another", inputs.Entry{})
	wantEntry(t, w, 2, "aocd's", inputs.Entry{Part1: inputs.Record{Answer: "49"}, Part2: accepted("60")})
	wantEntry(t, w, 3, "aocd's", tooHigh)
}

func TestOfSeveralAccountsOneIsChosen(t *testing.T) {
	files := map[string]string{mine + "2020_01_input.txt": "mine", "google.Other.456/2020_01_input.txt": "other", "anon.anon.0/notes.txt": ""}
	const list = `\n  github.some.one.123 \(1 input\)\n  google.Other.456 \(1 input\)\n.*--account 123$`
	second := func(accounts []string) (int, error) { return len(accounts) - 1, nil }
	for _, c := range []struct {
		importer.Cache
		told, input string
	}{
		{importer.Cache{}, "^error: aocd has several accounts:" + list, ""},
		{importer.Cache{Account: "12"}, `^error: aocd has no inputs for the account "12", only for:` + list, ""},
		{importer.Cache{Account: "123", Choose: second}, "ok$", "mine"},
		{importer.Cache{Account: "some.one"}, "ok$", "mine"},
		{importer.Cache{Account: "google.Other.456"}, "ok$", "other"},
		{importer.Cache{Choose: second}, "ok$", "other"},
		{importer.Cache{Choose: func([]string) (int, error) { return 0, errors.New("no") }}, "^error: no$", ""},
	} {
		w := withCache(t, files)
		if w.Told(importer.Aocd(t.Context(), w.Env, c.Cache), c.told); w.Read("inputs/2020/day01.txt") != c.input {
			t.Errorf("with %q, the input is %q, want %q", c.Account, w.Read("inputs/2020/day01.txt"), c.input)
		}
	}
}
