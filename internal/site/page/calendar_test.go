package page_test

import (
	"maps"
	"regexp"
	"strconv"
	"testing"

	"github.com/aoc/aoc/internal/site/page"
)

const (
	days = `<pre><a aria-label="Day 20">**</a><a aria-label="Day 2, one star">**</a>` +
		`<a aria-label="Day 1, two stars">**</a><span aria-hidden="true">21 **</span><a aria-label="Day 26">**</a></pre>`
	years = `<div class="eventlist-event"><a>[2031]</a> <span>7*</span></div><div class="eventlist-event"><a>[2030]</a> </div>`
)

func TestCalendar(t *testing.T) {
	got, err := page.ParseCalendar(document("Advent of Code 2031", userHeader, days))
	if want := (map[int]int{1: 2, 2: 1, 20: 0}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := page.ParseCalendar(day(userHeader, part1)); err == nil {
		t.Error("a puzzle was read as a calendar")
	}
}

func TestEvents(t *testing.T) {
	got, err := page.ParseEvents(document("", userHeader, years))
	if want := (map[int]int{2031: 7, 2030: 0}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
	if _, err := page.ParseEvents(document("", userHeader, days)); err == nil {
		t.Error("a calendar was read as the list of events")
	}
}

func TestSavedCalendars(t *testing.T) {
	headerCount := regexp.MustCompile(`star-count">(\d+)\*`)
	for name, body := range saved(t, "calendar/*") {
		c, err := page.ParseCalendar(body)
		got, want := 0, 0
		for _, stars := range c {
			got += stars
		}
		if m := headerCount.FindSubmatch(body); m != nil {
			want, _ = strconv.Atoi(string(m[1]))
		}
		// This page's header disagrees with its own links.
		if name == "2023.b.html" {
			want = 2
		}
		if err != nil || got != want {
			t.Errorf("%s: got %+v, %v; want %d stars", name, c, err, want)
		}
	}
}

func TestSavedEvents(t *testing.T) {
	got, err := page.ParseEvents(saved(t, "events/*")["2022.html"])
	want := map[int]int{2015: 0, 2016: 0, 2017: 50, 2018: 50, 2019: 50, 2020: 50, 2021: 26, 2022: 50}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %+v, %v; want %v", got, err, want)
	}
}

func FuzzParseCalendar(f *testing.F) {
	f.Add(document("Advent of Code 2031", userHeader, days+years))
	f.Fuzz(func(t *testing.T, body []byte) {
		c, _ := page.ParseCalendar(body)
		for day, stars := range c {
			if day < 1 || day > 25 || stars < 0 || stars > 2 {
				t.Errorf("day %d has %d stars", day, stars)
			}
		}
		if e, err := page.ParseEvents(body); err == nil && len(e) == 0 {
			t.Error("no events and no error")
		}
	})
}
