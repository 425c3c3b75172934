package download

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/store"
)

var day = calendar.Date{Year: 2023, Day: 7}

const served = "input of 2023/07\n"

func setUp(t *testing.T) (Folder, *sitetest.Server, *site.Client) {
	server := sitetest.New(t, clock.System{})
	return Folder(t.TempDir()), server, site.New(server.Settings(t, sitetest.Token), site.Options{})
}

func write(t *testing.T, path, text string) {
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Error(err)
	}
}

func wantStored(t *testing.T, f Folder, want string) {
	t.Helper()
	if got, err := os.ReadFile(f.Path(day)); err != nil || string(got) != want {
		t.Errorf("stored %q (%v), want %q", got, err, want)
	}
}

func TestEightAtOnceMakeOneRequest(t *testing.T) {
	f, server, client := setUp(t)
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if _, err := f.Fetch(t.Context(), client, day, false); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	wantStored(t, f, served)
	if got := server.Requests(); len(got) != 1 {
		t.Errorf("the site had %v", got)
	}
}

func TestWhatIsReplaced(t *testing.T) {
	for _, c := range []struct {
		before, after string
		force         bool
	}{{"mine", "mine", false}, {"mine", served, true}, {"", served, false}, {"\uFEFF\r\n", served, false}} {
		f, _, client := setUp(t)
		write(t, f.Path(day), c.before)
		if fetched, err := f.Fetch(t.Context(), client, day, c.force); err != nil || fetched != (c.after == served) {
			t.Errorf("%+v: got %v, %v", c, fetched, err)
		}
		wantStored(t, f, c.after)
	}
}

func TestInputPastedDuringTheRequestIsKept(t *testing.T) {
	f, server, client := setUp(t)
	server.Queue("/2023/day/7/input", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		write(t, f.Path(day), "pasted")
		sitetest.Reply(http.StatusOK, served).ServeHTTP(w, r)
	}))
	if _, err := f.Fetch(t.Context(), client, day, false); err != nil {
		t.Error(err)
	}
	wantStored(t, f, "pasted")
}

func TestDamagedLedgerIsReportedAndTheInputKept(t *testing.T) {
	f, _, client := setUp(t)
	write(t, filepath.Join(string(f), "2023", "day07.answers.json"), "{")
	if _, err := f.Fetch(t.Context(), client, day, false); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
	wantStored(t, f, served)
}

func TestUnlocked(t *testing.T) {
	for _, c := range []struct {
		year int
		now  time.Time
		want int
	}{
		{2023, day.Unlock(), 7}, {2023, day.Unlock().Add(-1), 6}, {2022, day.Unlock(), 25}, {2024, day.Unlock(), 0},
		{2025, day.Unlock().AddDate(3, 0, 0), 12},
	} {
		if got := Unlocked(c.year, c.now); len(got) != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
