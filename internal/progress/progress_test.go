package progress_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/progress"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/store"
	"github.com/aoc/aoc/internal/workspace"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func date(day int) calendar.Date { return calendar.Date{Year: 2023, Day: day} }

// source is a workspace on 10 December 2023, with two days written.
func source(t *testing.T) progress.Source {
	return progress.Source{
		Workspace: workspace.Workspace{Files: fstest.MapFS{
			"solutions/2023/day04/solution.go": {Data: []byte("// Package day04 solves Socks.\npackage day04\n")},
			"solutions/2030/day14/solution.go": {},
		}},
		Inputs: t.TempDir(), Token: settings.NewToken(sitetest.Token, "a test"), Now: date(10).Unlock(),
	}
}

func write(t *testing.T, s progress.Source, name, text string) {
	t.Helper()
	check(t, store.WriteFile(filepath.Join(s.Inputs, name), []byte(text)))
}

func TestYearGathersEveryRecord(t *testing.T) {
	s := source(t)
	check(t, os.CopyFS(s.Inputs, os.DirFS("testdata/v1")))
	for day, pinnedFor := range map[int]string{4: "input", 5: "an earlier input"} {
		write(t, s, date(day).Path()+".txt", "input\r\n")
		check(t, ledger.Open(s.Inputs, date(day)).Update(pinnedFor, func(e *ledger.Entry) error {
			e.Part1.Accept("1")
			e.Part2.Answer = "2"
			return nil
		}))
	}
	check(t, ledger.Open(s.Inputs, date(6)).PinAccepted(s.Token, "1", "2"))
	write(t, s, "2023/day07.puzzle.json", `{"version": 1, "title": "Hats\u001b", "stars": 1}`)
	write(t, s, "2023/day08.answers.json", "{")

	y, err := s.Year(2023)
	if err == nil || !strings.Contains(err.Error(), "day08.answers.json is damaged") {
		t.Errorf("got the error %v", err)
	}
	want := []progress.Day{
		{Stars: 2}, {Stars: 1}, {},
		{Title: "Socks", Written: true, Input: true, Pinned: [2]bool{true, true}, Stars: 1},
		{Input: true}, {Stars: 2}, {Title: "Hats", Stars: 1}, {}, {}, {}, {Locked: true},
	}
	for i := range want {
		want[i].Date = date(i + 1)
	}
	if len(y.Days) != 25 || !slices.Equal(y.Days[:len(want)], want) || y.Synced.Format(time.DateOnly) != "2024-01-02" {
		t.Errorf(" got %#v\nwant %#v", y, want)
	}
	if written, pinned, stars := y.Totals(); written != 1 || pinned != 1 || stars != 7 {
		t.Errorf("%d written, %d pinned, %d stars", written, pinned, stars)
	}
}

func TestYearsAndTheirLengths(t *testing.T) {
	s := source(t)
	if got := s.Years(); !slices.Equal(got, []int{2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2030}) {
		t.Errorf("got %v", got)
	}
	for year, want := range map[int]int{2024: 25, 2025: 12, 2029: 12, 2030: 14} {
		if y, err := s.Year(year); err != nil || len(y.Days) != want {
			t.Errorf("%d has %d days, %v; want %d", year, len(y.Days), err, want)
		}
	}
}

func TestSyncAllReadsOnlyTheYearsThatChanged(t *testing.T) {
	s := source(t)
	now := clock.NewFake(s.Now)
	server := sitetest.New(t, now)
	client := site.New(server.Settings(t, sitetest.Token), site.Options{Clock: now})
	sync := func(want string, wantMissing ...int) {
		t.Helper()
		var years []int
		before := len(server.Requests())
		missing, err := progress.SyncAll(t.Context(), client, s.Inputs, func(year int) { years = append(years, year) })
		if err != nil || !slices.Equal(missing, wantMissing) {
			t.Errorf("got %v, with %v missing; want %v", err, missing, wantMissing)
		}
		if requests := len(server.Requests()) - before; fmt.Sprint(years) != want || requests != 1+len(years) {
			t.Errorf("read %v in %d requests, want %s", years, requests, want)
		}
	}
	server.EditDay(date(3), func(d *sitetest.Day) { d.Stars = 1 })
	sync("[2023]")
	sync("[]")
	server.Queue("/2023/events", sitetest.Reply(http.StatusOK, "<p>Redecorated.</p>"))
	server.Queue("/2016", sitetest.Reply(http.StatusNotFound, ""))
	sync("[2015 2016 2017 2018 2019 2020 2021 2022 2023]", 2016)

	expired := site.New(server.Settings(t, sitetest.ExpiredToken), site.Options{Clock: now})
	if err := progress.Sync(t.Context(), expired, s.Inputs, 2023); !errors.Is(err, site.ErrRejected) {
		t.Errorf("with an expired token: %v", err)
	}
	if y, err := s.Year(2023); err != nil || y.Days[2].Stars != 1 {
		t.Errorf("day 3 has %d stars, %v", y.Days[2].Stars, err)
	}
}
