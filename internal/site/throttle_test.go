package site

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/site/sitetest"
)

func throttledRig(t *testing.T) *rig {
	r := newRig(t, sitetest.Token)
	r.site.Gap = 3 * time.Second
	return r
}

func (r *rig) inputs(n int) {
	r.Helper()
	for range n {
		if err := r.input(); err != nil {
			r.Fatal(err)
		}
	}
}

// wantTimes checks when each request came, in seconds from the rig's start.
func (r *rig) wantTimes(want ...float64) {
	r.Helper()
	var got []float64
	for _, req := range r.Requests() {
		got = append(got, req.At.Sub(day.Unlock().Add(time.Hour)).Seconds())
	}
	if !slices.Equal(got, want) {
		r.Errorf("requests came at %v s, want %v", got, want)
	}
}

func (r *rig) pass(d time.Duration) {
	if err := r.clock.Sleep(r.Context(), d); err != nil {
		r.Fatal(err)
	}
}

func TestBurstOfTwoThenOneEveryGap(t *testing.T) {
	r := throttledRig(t)
	r.inputs(4)
	r.pass(time.Minute)
	r.inputs(3)
	r.wantTimes(0, 0, 3, 6, 66, 66, 69)
}

func TestRetriesAreThrottled(t *testing.T) {
	r := throttledRig(t)
	r.Queue(inputPath, sitetest.Drop(), sitetest.Drop())
	r.inputs(2)
	r.wantTimes(0, 1, 3, 6)
}

func TestClockSetBackCostsNoLongWait(t *testing.T) {
	r := throttledRig(t)
	r.inputs(2)
	r.pass(-100 * time.Second)
	r.inputs(1)
	r.wantTimes(0, 0, -97)
	r.pass(-3 * 365 * 24 * time.Hour)
	if err := r.client().CheckToken(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestRetryAfter(t *testing.T) {
	for _, value := range []string{"20", day.Unlock().Add(time.Hour + 20*time.Second).Format(http.TimeFormat)} {
		r := throttledRig(t)
		r.Queue(inputPath, sitetest.Reply(http.StatusTooManyRequests, "", "Retry-After", value))
		r.inputs(1)
		r.wantTimes(0, 20)
	}
}

func TestLongRetryAfterHoldsBackOtherProcesses(t *testing.T) {
	r := newRig(t, sitetest.Token)
	r.Queue(inputPath, sitetest.Reply(http.StatusServiceUnavailable, "", "Retry-After", "600"))
	r.wantError(r.input(), "try again in 10m 0s")
	r.pass(time.Minute)
	r.wantError(r.input(), "try again in 9m 0s")
	r.pass(9 * time.Minute)
	r.inputs(1)
	r.wantTimes(0, 600)
}

func TestThrottleFileOfVersion1(t *testing.T) {
	r := throttledRig(t)
	if err := os.CopyFS(r.site.StateDir, os.DirFS(filepath.Join("testdata", "v1"))); err != nil {
		t.Fatal(err)
	}
	r.inputs(2)
	r.wantTimes(4, 6)
}
