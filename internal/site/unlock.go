package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/clock"
)

const (
	// lookAhead is how long before an unlock the clock and the token are
	// checked: time enough to replace the token.
	lookAhead = 2 * time.Minute
	// margin is added to a wait when the site has not told its time.
	margin = 2 * time.Second
)

// Ready reports, without a request, why a day cannot be asked for with a token:
// it has no puzzle, it is locked, or there is no token.
func (c *Client) Ready(date calendar.Date) error {
	if err := c.unlocked(date); err != nil {
		return err
	}
	if !c.site.Token.IsSet() {
		return ErrNoToken
	}
	return nil
}

func (c *Client) unlocked(date calendar.Date) error {
	if err := date.Check(); err != nil {
		return err
	}
	if left := c.left(date); left > 0 {
		return &LockedError{Date: date, Left: left}
	}
	return nil
}

// left returns the time to the unlock, by the site's clock once that is known.
func (c *Client) left(date calendar.Date) time.Duration {
	skew, _ := c.Skew()
	return date.Unlock().Sub(c.options.Clock.Now().Add(skew))
}

// missingDay explains a 404 to a request about a day, and returns nil for any other status.
func (c *Client) missingDay(date calendar.Date, resp response) error {
	switch {
	case resp.status != http.StatusNotFound:
		return nil
	case bytes.Contains(resp.body, []byte("repeatedly request this endpoint")):
		return &LockedError{Date: date, Left: c.left(date), BySite: true}
	}
	return fmt.Errorf("%w: it has no such page; check the year and the day", ErrNotFound)
}

// AtUnlock counts down to a day's unlock, telling tick how long is left, and
// then calls ask. It goes by the site's clock, which it reads once near the
// end. Should ask find the day locked all the same, it waits and asks again,
// twice at most.
func (c *Client) AtUnlock(ctx context.Context, date calendar.Date, tick func(left time.Duration), ask func() error) error {
	if err := date.Check(); err != nil {
		return err
	}
	if !c.site.Token.IsSet() {
		return ErrNoToken
	}
	if c.left(date) > 0 {
		early := func(left time.Duration) { tick(left + lookAhead) }
		if err := clock.Countdown(ctx, c.options.Clock, date.Unlock().Add(-lookAhead), early); err != nil {
			return err
		}
		// Without an answer the wait ends a margin late, so the question may take no
		// longer. Nor is it repeated, which would use up the input's turn.
		brief, cancel := context.WithTimeout(ctx, c.left(date)+margin)
		_, err := c.askAccount(brief, c.send)
		if cancel(); errors.Is(err, ErrRejected) {
			return err
		}
	}
	left := c.left(date)
	if _, known := c.Skew(); !known {
		left += margin
	}
	for retry := 0; ; retry++ {
		if err := clock.Countdown(ctx, c.options.Clock, c.options.Clock.Now().Add(left), tick); err != nil {
			return err
		}
		err := ask()
		locked, ok := errors.AsType[*LockedError](err)
		if !ok || retry == maxRetries {
			return err
		}
		left = max(locked.Left, margin)
	}
}
