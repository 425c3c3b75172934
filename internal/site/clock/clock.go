// Package clock lets code that waits be tested without waiting.
package clock

import (
	"context"
	"time"
)

// A Clock tells the time and sleeps.
type Clock interface {
	Now() time.Time
	// Sleep returns after d, or with the context's error as soon as it has one.
	Sleep(ctx context.Context, d time.Duration) error
}

// System is the computer's clock.
type System struct{}

// Now returns the time on the wall, which runs on while a laptop sleeps.
func (System) Now() time.Time { return time.Now().Round(0) }

// Sleep implements [Clock].
func (System) Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}

// Countdown sleeps until the clock shows end, telling tick every second how
// long is left.
func Countdown(ctx context.Context, c Clock, end time.Time, tick func(left time.Duration)) error {
	for left := end.Sub(c.Now()); left > 0; left = end.Sub(c.Now()) {
		tick(left)
		if err := c.Sleep(ctx, min(left, time.Second)); err != nil {
			return err
		}
	}
	return nil
}
