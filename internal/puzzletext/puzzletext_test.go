package puzzletext_test

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/puzzletext"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/store"
)

type fixture struct {
	*testing.T
	*sitetest.Server
	clock clock.Clock
	dir   string
	date  calendar.Date
}

func newFixture(t *testing.T, stars int) fixture {
	c := clock.NewFake(time.Date(2024, time.June, 1, 0, 0, 0, 0, time.UTC))
	f := fixture{t, sitetest.New(t, c), c, t.TempDir(), calendar.Date{Year: 2023, Day: 3}}
	f.solve(stars)
	return f
}

func (f fixture) solve(stars int) { f.EditDay(f.date, func(d *sitetest.Day) { d.Stars = stars }) }

func (f fixture) path() string { return filepath.Join(f.dir, "2023", "day03.puzzle.json") }

func (f fixture) try(token string) (puzzletext.Result, error) {
	return puzzletext.Open(f.dir, f.date).Load(f.Context(), site.New(f.Settings(f, token), site.Options{Clock: f.clock}))
}

// load checks how many parts it gets, and how many requests there have been in all.
func (f fixture) load(token string, parts, requests int) puzzletext.Result {
	f.Helper()
	got, err := f.try(token)
	if err != nil || len(got.Parts) != parts || len(f.Requests()) != requests || got.Title != "Counting Sheep" {
		f.Fatalf("got %q in %d parts after %d requests, %v; want %d after %d", got.Title, len(got.Parts), len(f.Requests()), err, parts, requests)
	}
	return got
}

func TestPart2IsNeverHidden(t *testing.T) {
	f := newFixture(t, 0)
	first, again := f.load(sitetest.Token, 1, 1), f.load(sitetest.Token, 1, 2)
	f.solve(1)
	opened, cached := f.load(sitetest.Token, 2, 3), f.load(sitetest.Token, 2, 3)
	if first.Opened || again.Opened || !opened.Opened || cached.Opened || cached.Stars != 1 {
		t.Errorf("Opened is %v, %v, %v, %v, with %d stars", first.Opened, again.Opened, opened.Opened, cached.Opened, cached.Stars)
	}
}

func TestWithoutATokenOneRequestIsEnough(t *testing.T) {
	f := newFixture(t, 2)
	if got := f.load("", 1, 1); got.Warning != nil {
		t.Error(got.Warning)
	}
	f.load("", 1, 1)
	f.load(sitetest.Token, 2, 2)
}

func TestExpiredTokenIsReportedAndLosesNothing(t *testing.T) {
	f := newFixture(t, 2)
	f.load(sitetest.Token, 2, 1)
	if got := f.load(sitetest.ExpiredToken, 2, 2); !errors.Is(got.Warning, site.ErrRejected) || got.Stars != 2 {
		t.Errorf("got %d stars and the warning %v", got.Stars, got.Warning)
	}
}

func TestAnswersArePinnedForTheTokensOwnInput(t *testing.T) {
	f := newFixture(t, 2)
	book := ledger.Open(f.dir, f.date)
	for input, token := range map[string]string{"mine": sitetest.Token, "theirs": "abc"} {
		if err := book.Downloaded(input, settings.NewToken(token, "a test")); err != nil {
			t.Fatal(err)
		}
	}
	f.load(sitetest.Token, 2, 1)
	for input, want := range map[string]string{"mine": "100,200", "theirs": ","} {
		if e, err := book.Read(input); err != nil || e.Part1.Answer+","+e.Part2.Answer != want {
			t.Errorf("%s: got %+v, %v; want %s", input, e, err, want)
		}
	}
}

func TestBadPagesAreNotStored(t *testing.T) {
	f := newFixture(t, 0)
	f.Queue("/2023/day/3", sitetest.Reply(http.StatusOK, "<p>Sign in to the hotel's network</p>"))
	if _, err := f.try(sitetest.Token); err == nil || !strings.Contains(err.Error(), "no puzzle") {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(f.path()); err == nil {
		t.Error("the page was stored")
	}
	f.load(sitetest.Token, 1, 2)
	f.Queue("/2023/day/3", sitetest.Reply(http.StatusForbidden, ""))
	if got := f.load(sitetest.Token, 1, 3); got.Warning == nil {
		t.Error("the stored text came with no warning")
	}
}

func TestUnreadableFilesAreLeftAlone(t *testing.T) {
	for _, content := range []string{"{", `{"version": 2}`, `{"version": 1, "parts": ["x"]}`} {
		f := newFixture(t, 0)
		if err := store.WriteFile(f.path(), []byte(content)); err != nil {
			t.Fatal(err)
		}
		got := f.load(sitetest.Token, 1, 1)
		if after, _ := os.ReadFile(f.path()); string(after) != content || got.Warning == nil {
			t.Errorf("%s became %s, with the warning %v", content, after, got.Warning)
		}
	}
}

func TestVersion1IsRead(t *testing.T) {
	f := newFixture(t, 0)
	sample, err := os.ReadFile("testdata/v1.puzzle.json")
	if err != nil || store.WriteFile(f.path(), sample) != nil {
		t.Fatal(err)
	}
	got := f.load("", 2, 0)
	summary, err := puzzletext.Open(f.dir, f.date).Summary()
	if got.Parts[1].Blocks[0].Text() != "Count them twice." || got.Account != "0123456789abcdef" ||
		err != nil || summary != (puzzletext.Summary{Title: "Counting Sheep", Stars: 1}) {
		t.Errorf("got %+v and %+v, %v", got, summary, err)
	}
}
