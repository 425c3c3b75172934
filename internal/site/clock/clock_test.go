package clock

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/testkit/clocktest"
)

func TestCountdown(t *testing.T) {
	c := clocktest.New(time.Unix(0, 0))
	end := c.Now().Add(2500 * time.Millisecond)
	var ticks []time.Duration
	err := Countdown(t.Context(), c, end, func(left time.Duration) { ticks = append(ticks, left) })
	if err != nil || !c.Now().Equal(end) || !slices.Equal(ticks, []time.Duration{2500 * time.Millisecond, 1500 * time.Millisecond, 500 * time.Millisecond}) {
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
