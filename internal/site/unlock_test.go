package site

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/sitetest"
)

func TestLockedDayIsNeverAskedFor(t *testing.T) {
	for _, hours := range []int{-12, -5, 0, 14} {
		zone := time.FixedZone("local", hours*3600)
		r := newRigAt(t, sitetest.Token, day.Unlock().Add(-90*time.Second).In(zone))
		c := r.client()
		_, puzzleErr := c.Puzzle(t.Context(), day)
		_, answerErr := c.Answer(t.Context(), day, 1, "1")
		for _, err := range []error{r.input(), puzzleErr, answerErr} {
			r.wantError(err, "2023/07 is locked: it unlocks in 1m 30s")
		}
		_, err := c.Calendar(t.Context(), 2024)
		r.wantError(err, "2024/01 is locked")
		_, err = c.Input(t.Context(), calendar.Date{Year: 2022, Day: 26})
		r.wantError(err, "has no day 26")
		r.wantRequests(0)
		r.pass(90 * time.Second)
		r.inputs(1)
	}
}

func TestFastClockIsNamed(t *testing.T) {
	r := newRigAt(t, sitetest.Token, day.Unlock())
	r.SetSkew(-40 * time.Second)
	r.wantError(r.input(), "unlocks in 40s", "clock is fast")
	r.wantRequests(1)
}

func (r *rig) atUnlock() (ticks int, err error) {
	c := r.client()
	err = c.AtUnlock(r.Context(), day, func(time.Duration) { ticks++ }, func() error {
		_, err := c.Input(r.Context(), day)
		return err
	})
	return ticks, err
}

func TestAtUnlockGoesByTheSitesClock(t *testing.T) {
	for _, skew := range []time.Duration{0, -300 * time.Millisecond, -45 * time.Second, -10 * time.Minute, 20 * time.Second} {
		r := newRigAt(t, sitetest.Token, day.Unlock().Add(-time.Hour))
		r.SetSkew(skew)
		ticks, err := r.atUnlock()
		if err != nil || ticks < 3500 {
			t.Fatalf("skew %v: %v after %d ticks", skew, err, ticks)
		}
		r.wantRequests(2)
		if late := r.Requests()[1].At.Sub(day.Unlock()); late < 0 || late > time.Second {
			t.Errorf("skew %v: asked %v after the unlock", skew, late)
		}
	}
}

func TestAtUnlockStartedLateByAFastClock(t *testing.T) {
	r := newRigAt(t, sitetest.Token, day.Unlock().Add(5*time.Second))
	r.SetSkew(-30 * time.Second)
	if _, err := r.atUnlock(); err != nil {
		t.Error(err)
	}
	r.wantRequests(2)
}

func TestAtUnlockDoesNotPoll(t *testing.T) {
	r := newRig(t, sitetest.Token)
	locked := sitetest.Reply(http.StatusNotFound, "Please don't repeatedly request this endpoint.")
	r.Queue(inputPath, locked, locked, locked, locked)
	_, err := r.atUnlock()
	r.wantError(err, "still locked")
	r.wantTimes(0, 2, 4)
}

func TestAtUnlockFindsAnExpiredTokenInTime(t *testing.T) {
	r := newRigAt(t, sitetest.ExpiredToken, day.Unlock().Add(-time.Hour))
	if _, err := r.atUnlock(); !errors.Is(err, ErrRejected) || day.Unlock().Sub(r.clock.Now()) != 2*time.Minute {
		t.Errorf("got %v at %v", err, r.clock.Now())
	}
}

func TestAtUnlockSpendsOneTurnOnTheToken(t *testing.T) {
	r := newRigAt(t, sitetest.Token, day.Unlock().Add(-time.Second))
	down := sitetest.Reply(http.StatusServiceUnavailable, "")
	r.Queue("/settings", down, down, down)
	if _, err := r.atUnlock(); err != nil {
		t.Fatal(err)
	}
	if r.wantRequests(2); !r.Requests()[1].At.Equal(day.Unlock()) {
		t.Errorf("the input was asked for at %v", r.Requests()[1].At)
	}
}

func TestAtUnlockGivesUpOnTheTokenWhenTheInputIsDue(t *testing.T) {
	r := newRigAt(t, sitetest.Token, day.Unlock().Add(-time.Millisecond))
	r.Queue("/settings", sitetest.Hang())
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // far less than the client's own limit
	defer cancel()
	c := New(r.Settings(t, sitetest.Token), Options{Clock: r.clock, Timeout: time.Hour})
	err := c.AtUnlock(ctx, day, func(time.Duration) {}, func() error {
		_, err := c.Input(ctx, day)
		return err
	})
	if err != nil {
		t.Error(err)
	}
}
