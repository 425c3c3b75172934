package fetch_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/app/fetch"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/apptest"
)

const input, served, request = "inputs/2023/day07.txt", "input of 2023/07\n", "GET /2023/day/7/input"

func wantStored(t *testing.T, w *apptest.World, want string) {
	t.Helper()
	if got := w.Read(input); got != want {
		t.Errorf("stored %q, want %q", got, want)
	}
}

func TestEightAtOnceMakeOneRequest(t *testing.T) {
	w := apptest.New(t)
	_, err := w.Client()
	w.Check(err)
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if _, err := fetch.Day(t.Context(), w.Env, apptest.Day, fetch.Options{}); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	wantStored(t, w, served)
	w.Asked(request)
}

func TestWhatIsReplaced(t *testing.T) {
	for _, c := range []struct {
		before, after string
		force         bool
	}{{"mine", "mine", false}, {"mine", served, true}, {"", served, false}, {"\uFEFF\r\n", served, false}} {
		w := apptest.New(t)
		w.Write(input, c.before)
		if saved, err := fetch.Day(t.Context(), w.Env, apptest.Day, fetch.Options{Force: c.force}); err != nil || saved != (c.after == served) {
			t.Errorf("%+v: got %v, %v", c, saved, err)
		}
		wantStored(t, w, c.after)
	}
}

func TestInputPastedDuringTheRequestIsKept(t *testing.T) {
	w := apptest.New(t)
	w.Site.Queue("/2023/day/7/input", http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		w.Write(input, "pasted")
		sitetest.Reply(http.StatusOK, served).ServeHTTP(out, r)
	}))
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose(), fetch.Options{}), "is already stored.*ok$")
	wantStored(t, w, "pasted")
}

func TestDamagedAnswersAreReportedAndTheInputKept(t *testing.T) {
	w := apptest.New(t)
	w.Write("inputs/2023/day07.answers.json", "{")
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose(), fetch.Options{}), "^downloaded .*error: .*damaged")
	wantStored(t, w, served)
}

func TestAYearIsWhatHasUnlocked(t *testing.T) {
	w := apptest.New(t)
	w.Write(input, "mine")
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose("2023"), fetch.Options{}), "2023: 6 downloaded, 1 already stored\nok$")
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose("2022"), fetch.Options{}), "2022: 25 downloaded")
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose("2024"), fetch.Options{}), "2024/01 is locked")
	w.Check(w.Clock.Sleep(t.Context(), 23*time.Hour-1))
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose("2023"), fetch.Options{}), "2023: 0 downloaded, 7 already stored")
	w.Check(w.Clock.Sleep(t.Context(), 3*366*24*time.Hour))
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose("2025"), fetch.Options{}), "2025: 12 downloaded")
}

func TestAllIsEveryYearThatHasBegun(t *testing.T) {
	w := apptest.New(t)
	w.Site.Queue("/2015/day/1/input", sitetest.Reply(http.StatusForbidden, ""))
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose(), fetch.Options{All: true}), "403 Forbidden; try again later$") // there is nothing to resume
	w.Site.Queue("/2016/day/3/input", sitetest.Reply(http.StatusForbidden, ""))
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose(), fetch.Options{All: true}), "2015: 25 downloaded.*to resume, run aoc fetch --all$")
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose(), fetch.Options{All: true}), "^2015: 0 downloaded.*2016: 23 downloaded.*2023: 7 downloaded, 0 already stored\nok$")
}

func TestABodyOfNoStatedLengthIsNotStored(t *testing.T) {
	w := apptest.New(t)
	w.Site.Queue("/2023/day/7/input", sitetest.Reply(http.StatusOK, "the first line\n", "Transfer-Encoding", "identity"))
	w.Told(fetch.Fetch(t.Context(), w.Env, w.Choose(), fetch.Options{}), "did not give its length, so it may have been cut off")
	wantStored(t, w, "")
}
