package clock

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"
)

func TestSpan(t *testing.T) {
	for d, want := range map[time.Duration]string{
		-time.Hour: "0s", 0: "0s", time.Millisecond: "1s", 59*time.Second + 1: "1m 0s", 278 * time.Second: "4m 38s",
		90 * time.Minute: "1h 30m", 74 * time.Hour: "3d 2h",
	} {
		if got := Span(d); got != want {
			t.Errorf("Span(%v) = %s, want %s", d, got, want)
		}
	}
}

func TestCountdown(t *testing.T) {
	c := NewFake(time.Unix(0, 0))
	end := c.Now().Add(2500 * time.Millisecond)
	var ticks []string
	err := Countdown(t.Context(), c, end, func(left time.Duration) { ticks = append(ticks, Span(left)) })
	if err != nil || !c.Now().Equal(end) || !slices.Equal(ticks, []string{"3s", "2s", "1s"}) {
		t.Errorf("ended at %v after %v, with %v", c.Now(), ticks, err)
	}
}

func TestCountdownCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := Countdown(ctx, System{}, time.Now().Add(time.Hour), func(time.Duration) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
