package site

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/page"
)

// Puzzle returns a day's page. It needs no token: with none, or an expired one,
// the page has part 1 only (see [page.LoggedOut] and [Client.Rejected]).
func (c *Client) Puzzle(ctx context.Context, date calendar.Date) ([]byte, error) {
	if err := c.unlocked(date); err != nil {
		return nil, err
	}
	return c.body(c.getDay(ctx, date, ""))
}

// Calendar returns the page with the user's stars for each day of a year.
func (c *Client) Calendar(ctx context.Context, year int) ([]byte, error) {
	return c.personal(ctx, year, "")
}

// Events returns the page with the user's stars for each year.
func (c *Client) Events(ctx context.Context) ([]byte, error) {
	return c.personal(ctx, calendar.LatestYear(c.options.Clock.Now()), "/events")
}

// personal gets a page of a year that is of no use logged out.
func (c *Client) personal(ctx context.Context, year int, suffix string) ([]byte, error) {
	if err := c.Ready(calendar.Date{Year: year, Day: 1}); err != nil {
		return nil, err
	}
	body, err := c.body(c.get(ctx, request{path: fmt.Sprintf("/%d%s", year, suffix)}))
	if page.LoggedOut(body) {
		return nil, c.Rejected()
	}
	return body, err
}

// Answer posts an answer, once whatever happens, and returns the page with the
// verdict. An error that matches [ErrNotSent] or [ErrRejected] means that the
// answer was not judged; after any other it may have been.
func (c *Client) Answer(ctx context.Context, date calendar.Date, part int, answer string) ([]byte, error) {
	if err := c.Ready(date); err != nil {
		return nil, notSent{err}
	}
	form := url.Values{"level": {strconv.Itoa(part)}, "answer": {answer}}
	resp, err := c.send(ctx, request{path: dayPath(date) + "/answer", form: form})
	if resp.redirect() || resp.status == http.StatusBadRequest || page.LoggedOut(resp.body) {
		return nil, c.Rejected()
	}
	return c.body(resp, cmp.Or(err, c.missingDay(date, resp)))
}

func (c *Client) getDay(ctx context.Context, date calendar.Date, suffix string) (response, error) {
	resp, err := c.get(ctx, request{path: dayPath(date) + suffix})
	if err != nil {
		return resp, err
	}
	return resp, c.missingDay(date, resp)
}

func dayPath(date calendar.Date) string { return fmt.Sprintf("/%d/day/%d", date.Year, date.Day) }

// body returns the body of a response with status 200.
func (c *Client) body(resp response, err error) ([]byte, error) {
	if err == nil {
		err = c.failure(resp)
	}
	if err != nil {
		return nil, err
	}
	return resp.body, nil
}
