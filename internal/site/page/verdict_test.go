package page_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/site/page"
)

func reply(text string) []byte {
	return document("Day 3", userHeader, "<article><p>"+text+"</p></article>")
}

func verdictCases() map[string]page.Verdict {
	const wrong, soon = "That's not the right answer", "You gave an answer too recently. "
	return map[string]page.Verdict{
		"That&#39;s the right\n  <em>answer</em>!": {Outcome: page.Right},
		"That’s the right answer!":                 {Outcome: page.Right},

		wrong + ".": {Outcome: page.Wrong},
		wrong + ": too high. Now wait one minute.":                                             {Outcome: page.Wrong, TooHigh: true, Wait: time.Minute},
		wrong + ": too low. Now wait 15\nminutes.":                                             {Outcome: page.Wrong, TooLow: true, Wait: 15 * time.Minute},
		wrong + ". Now wait ten minutes.":                                                      {Outcome: page.Wrong, Wait: 10 * time.Minute},
		wrong + ". Now wait 99999 hours.":                                                      {Outcome: page.Wrong, Wait: 24 * time.Hour},
		wrong + ". That's the right answer for someone else.":                                  {Outcome: page.Wrong, SomeoneElses: true},
		wrong + ". (You guessed <code>That's the right answer, too low, wait 9 hours</code>.)": {Outcome: page.Wrong},

		soon + "4m 38s left.":   {Outcome: page.TooSoon, Wait: 278 * time.Second},
		soon + "30s left.":      {Outcome: page.TooSoon, Wait: 30 * time.Second},
		soon + "5m left.":       {Outcome: page.TooSoon, Wait: 5 * time.Minute},
		soon + "1h 2m 3s left.": {Outcome: page.TooSoon, Wait: 3723 * time.Second},
		soon:                    {Outcome: page.TooSoon},

		"You don't seem to be solving the right level.":    {Outcome: page.WrongLevel},
		"The end.</p><p>You've finished every puzzle now.": {Outcome: page.Finished},
		"The judges are at lunch; wait 5 minutes.":         {},
	}
}

func checkVerdict(t *testing.T, name string, body []byte, want page.Verdict) {
	t.Helper()
	got, err := page.ParseVerdict(body)
	if got.Text == "" || strings.Contains(got.Text, "[Share") || strings.Contains(got.Text, "[Return") {
		t.Errorf("%s: the text is %q", name, got.Text)
	}
	if got.Text = ""; err != nil || got != want {
		t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
	}
}

func TestVerdicts(t *testing.T) {
	for text, want := range verdictCases() {
		checkVerdict(t, text, reply(text), want)
	}
}

func TestPagesThatJudgeNothing(t *testing.T) {
	const story = `<article class="day-desc"><p>"That's the right answer", says the troll.</p></article>`
	for _, c := range []struct {
		body    []byte
		outcome page.Outcome
		text    string
	}{
		{document("", guestHeader, "<p>Who goes there?</p>"), page.Unknown, "Who goes there?"},
		{document("", userHeader, story), page.Unknown, `"That's the right answer", says the troll.`},
		{document("", "<p>That's the right answer</p>", "<p>One.</p>Two."), page.Unknown, "One.\nTwo."},
		{reply("Red&#27;[31m \u202ealert\a. <a>[Return to Day 3]</a>"), page.Unknown, "Red[31m alert."},
		{[]byte("Bad gateway\n"), page.Unknown, "Bad gateway"},
		{nil, page.Unknown, ""},
	} {
		got, err := page.ParseVerdict(c.body)
		if want := (page.Verdict{Outcome: c.outcome, Text: c.text}); err != nil || got != want || got.Outcome.Judged() {
			t.Errorf("%s: got %+v, %v; want %+v", c.body, got, err, want)
		}
	}
}

func TestSavedVerdicts(t *testing.T) {
	right, wrong := page.Verdict{Outcome: page.Right}, page.Verdict{Outcome: page.Wrong, Wait: time.Minute}
	level, low := page.Verdict{Outcome: page.WrongLevel}, page.Verdict{Outcome: page.Wrong, TooLow: true, Wait: time.Minute}
	want := map[string]page.Verdict{
		"2016-02-1-correct.html":            right,
		"2016-02-2-correct.html":            right,
		"correct-rank.txt":                  right,
		"correct.txt":                       right,
		"2016-02-1-incorrect.html":          wrong,
		"2016-02-2-incorrect.html":          wrong,
		"incorrect.txt":                     wrong,
		"2016-02-1-incorrect-too-low.html":  low,
		"incorrect-low.txt":                 low,
		"2016-02-1-incorrect-too-high.html": {Outcome: page.Wrong, TooHigh: true, Wait: 5 * time.Minute},
		"incorrect-high.txt":                {Outcome: page.Wrong, TooHigh: true, Wait: time.Minute},
		"incorrect-wait.txt":                {Outcome: page.Wrong, Wait: 5 * time.Minute},
		"2016-02-1-rate-limited.html":       {Outcome: page.TooSoon, Wait: 278 * time.Second},
		"2016-02-2-rate-limited.html":       {Outcome: page.TooSoon, Wait: 283 * time.Second},
		"wait.txt":                          {Outcome: page.TooSoon, Wait: 136 * time.Second},
		"wait2.txt":                         {Outcome: page.TooSoon, Wait: 2 * time.Second},
		"2016-02-1-wrong-level.html":        level,
		"2016-02-2-wrong-level.html":        level,
		"invalid.txt":                       level,
		"2024-25-2-finished.resaved.html":   {Outcome: page.Finished},
	}
	pages := saved(t, "answers/*.html")
	for _, pattern := range []string{"answers/fragments/*", "puzzles*/*", "calendar/*", "events/*"} {
		maps.Copy(pages, saved(t, pattern)) // all but the fragments are Unknown
	}
	for name, body := range pages {
		checkVerdict(t, name, body, want[name])
	}
}

func FuzzParseVerdict(f *testing.F) {
	for text := range verdictCases() {
		f.Add(reply(text))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		v, _ := page.ParseVerdict(body)
		checkPrintable(t, v.Text)
		hint := v.TooHigh || v.TooLow || v.SomeoneElses
		if v.Wait < 0 || v.TooHigh && v.TooLow || hint && v.Outcome != page.Wrong {
			t.Errorf("%+v contradicts itself", v)
		}
	})
}

func TestLoggedOutGoesByTheHeader(t *testing.T) {
	const story = "<p>The door says [Log In].</p>"
	for header, want := range map[string]bool{guestHeader: true, userHeader: false, guestHeader + userHeader: false, "": false} {
		if got := page.LoggedOut(document("", header, story)); got != want {
			t.Errorf("%q: got %v", header, got)
		}
	}
}
