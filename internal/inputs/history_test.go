package inputs

import (
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

var (
	accountDay   = calendar.Date{Year: 2023, Day: 7}
	mine, theirs = settings.NewToken("aa", "test"), settings.NewToken("bb", "test")
	noon         = time.Date(2023, time.December, 7, 12, 0, 0, 0, time.UTC)
)

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func wantPins(t *testing.T, l Day, input string, want [2]string) {
	t.Helper()
	entry, err := l.Entry(input)
	if got := [2]string{entry.Part1.Answer, entry.Part2.Answer}; err != nil || got != want {
		t.Errorf("%s has the pins %q (%v), want %q", input, got, err, want)
	}
}

func TestPageAnswersArePinnedOnlyForTheTokensOwnInput(t *testing.T) {
	l := Folder(t.TempDir()).Day(accountDay)
	succeed(t,
		l.cameWith("my input", mine.Fingerprint()),
		l.UpdateEntry("my input", func(e *Entry) error { e.Part1.Answer = "a mistake"; return nil }),
		l.pinAccepted(mine, [2]string{"1", ""}),
		l.pinAccepted(theirs, [2]string{"3", "4"}),
	)
	wantPins(t, l, "my input", [2]string{"1", ""})
	wantPins(t, l, "their input", [2]string{})
	succeed(t, l.cameWith("their input", theirs.Fingerprint()))
	wantPins(t, l, "their input", [2]string{"3", "4"})
	wantPins(t, l, "my input", [2]string{"1", ""})
}

func TestHistoryWithoutAnInputFollowsTheToken(t *testing.T) {
	l := Folder(t.TempDir()).Day(accountDay)
	guess := Guess{Answer: "5", Verdict: TooLow, At: noon}
	want := History{Entry: Entry{Part1: Record{Guesses: []Guess{guess}}}, LockedUntil: noon}
	succeed(t, l.folder.SetAccount(mine, ""), l.UpdateHistory("", mine, func(h *History) { *h = want }))
	check := func(input string, token settings.Token, want History) {
		t.Helper()
		if got, err := l.History(input, token); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v (%v), want %+v", input, got, err, want)
		}
	}
	check("", mine, want)
	check("pasted", mine, want)
	check("", theirs, History{})
	succeed(t, l.cameWith("my input", mine.Fingerprint()))
	check("", mine, want)
	want.Origin = Downloaded
	check("my input", mine, want)
	check("my input", theirs, History{Entry: want.Entry}) // as when a token is renewed, and the site names no account
}

func TestAccountsOfVersion1(t *testing.T) {
	sample := filepath.Join("testdata", "accounts-v1")
	l := Folder(t.TempDir()).Day(accountDay)
	succeed(t,
		l.cameWith("my input", mine.Fingerprint()),
		l.UpdateHistory("my input", mine, func(h *History) {
			h.Part1.Guesses = []Guess{{"9", TooHigh, noon, false}, {"1", TooLow, noon, false}, {"x", Wrong, noon, false}, {"4", Unjudged, noon, false}, {"5", Right, noon, false}}
			h.Part1.Accept("5")
			h.LockedUntil = noon
		}),
		l.pinAccepted(theirs, [2]string{"7"}),
	)
	for _, token := range []settings.Token{mine, theirs} {
		got, err := Folder(sample).Day(accountDay).History("", token)
		want, _ := l.History("", token)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("the sample gives %+v (%v), want %+v", got, err, want)
		}
	}
}
