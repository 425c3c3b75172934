package leaderboard_test

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/leaderboard"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/clocktest"
)

const (
	viewKey   = "c0ffee"
	boardPath = "/2023/leaderboard/private/view/7.json"
)

type fixture struct {
	*testing.T
	*sitetest.Server
	clock clock.Clock
	dir   string
}

func newFixture(t *testing.T) fixture {
	c := clocktest.New(time.Date(2024, time.June, 1, 0, 0, 0, 0, time.UTC))
	f := fixture{t, sitetest.New(t, c), c, t.TempDir()}
	f.SetBoard("7", sitetest.Board{JSON: sample, Member: true, ViewKey: viewKey})
	return f
}

func (f fixture) load(token, key string) (leaderboard.Result, error) {
	client := site.New(f.Settings(f, token), site.Options{Clock: f.clock})
	return leaderboard.Load(f.Context(), client, f.dir, leaderboard.Query{Year: 2023, ID: 7, ViewKey: key})
}

// after loads the board once d has passed, and checks the number of requests in all.
func (f fixture) after(d time.Duration, key string, requests int) leaderboard.Result {
	f.Helper()
	_ = f.clock.Sleep(f.Context(), d)
	got, err := f.load(sitetest.Token, key)
	if err != nil || len(got.Members) == 0 || len(f.Requests()) != requests {
		f.Errorf("got %d members after %d requests, %v; want %d requests", len(got.Members), len(f.Requests()), err, requests)
	}
	return got
}

func TestABoardIsKeptForFifteenMinutes(t *testing.T) {
	f := newFixture(t)
	f.after(0, viewKey, 1)
	f.after(15*time.Minute-time.Second, "", 1)
	f.after(time.Second, viewKey, 2)
	f.after(-time.Minute, "", 2)
	f.after(-24*time.Hour, viewKey, 3)

	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(f.dir, entry.Name()))
		if strings.Contains(entry.Name()+string(data), viewKey) {
			t.Errorf("%s holds the view key", entry.Name())
		}
	}
}

func TestAnEchoedViewKeyIsNotStored(t *testing.T) {
	const key = "0a1b2c3d"
	f := newFixture(t)
	f.Queue(boardPath, sitetest.Reply(http.StatusOK, `{"event": "2023", "members": {}, "link": "`+key+`"}`))
	if _, err := f.load("", key); err != nil {
		t.Fatal(err)
	}
	if data, err := os.ReadFile(filepath.Join(f.dir, "2023-7.json")); err != nil || strings.Contains(string(data), key) {
		t.Errorf("stored %s, %v", data, err)
	}
}

func TestConcurrentLoadsMakeOneRequest(t *testing.T) {
	f := newFixture(t)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() { f.after(0, "", 1) })
	}
	wg.Wait()
}

func TestAnOldCopyStandsInForAnOutageButNotARefusal(t *testing.T) {
	f := newFixture(t)
	f.after(0, "", 1)
	f.Queue(boardPath, sitetest.Reply(http.StatusOK, "<html>"))
	if got := f.after(time.Hour, "", 2); got.Warning == nil {
		t.Error("an old copy came with no warning")
	}
	f.after(time.Minute, "", 2)
	_ = f.clock.Sleep(f.Context(), time.Hour)
	if _, err := f.load(sitetest.ExpiredToken, ""); !errors.Is(err, site.ErrRejected) {
		t.Errorf("with an expired token: %v", err)
	}
	f.SetBoard("7", sitetest.Board{})
	_ = f.clock.Sleep(f.Context(), time.Hour)
	if _, err := f.load(sitetest.Token, ""); !errors.Is(err, site.ErrNotMember) {
		t.Errorf("after leaving the board: %v", err)
	}
}

func TestUnreadableFilesAreLeftAlone(t *testing.T) {
	for _, content := range []string{"{", `{"version": 2}`, `{"version": 1, "fetched": "2020-01-01T00:00:00Z", "board": 5}`} {
		f := newFixture(t)
		path := filepath.Join(f.dir, "2023-7.json")
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := f.load(sitetest.Token, "")
		if after, _ := os.ReadFile(path); string(after) != content || err == nil || len(f.Requests()) > 0 {
			t.Errorf("%s became %s, with the error %v", content, after, err)
		}
	}
}

func TestVersion1IsRead(t *testing.T) {
	f := newFixture(t)
	if err := os.CopyFS(f.dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(rows(f.after(time.Minute, "", 0).Members), ";"); got != "1 #7 Member 7 [1m0s]" {
		t.Errorf("got %q", got)
	}
}
