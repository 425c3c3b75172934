package fetch_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/app/fetch"
	"github.com/aoc/aoc/internal/app/start"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/testkit/apptest"
)

func TestANewTokenDelaysNoInputAtTheUnlock(t *testing.T) {
	tonight := calendar.Date{Year: 2023, Day: 8}
	for _, c := range []struct {
		early  time.Duration
		newDay bool
		want   string
	}{
		{time.Hour, false, "[/settings -2m0s /2023/day/8/input 0s]"},
		{time.Hour, true, "[/settings -2m0s /2023/day/8/input 0s /2023/day/8 0s]"},
		{time.Second, true, "[/settings -1s /2023/day/8/input 0s /2023/day/8 2s]"},
		{0, false, "[/2023/day/8/input 0s /settings 0s]"},
		{0, true, "[/2023/day/8 0s /2023/day/8/input 0s /settings 3s]"},
	} {
		w := apptest.New(t)
		w.Set("AOC_THROTTLE", "3s")
		w.Check(w.Clock.Sleep(t.Context(), tonight.Unlock().Sub(w.Clock.Now())-c.early))
		if chosen := w.Choose("2023", "8"); c.newDay {
			w.Check(start.Day(t.Context(), w.Env, chosen, start.DayOptions{Template: "default", Wait: c.early > 0}))
		} else {
			w.Check(fetch.Fetch(t.Context(), w.Env, chosen, fetch.Options{Wait: c.early > 0}))
		}
		w.Settle(t.Context())
		var got []any
		for _, r := range w.Site.Requests() {
			got = append(got, r.Path, r.At.Sub(tonight.Unlock()))
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%+v: the site had %v", c, got)
		}
	}
}
