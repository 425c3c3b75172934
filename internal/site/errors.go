package site

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// TokenHelp says how to get a token.
const TokenHelp human.Remedy = "log in at adventofcode.com, copy the cookie named session from the browser's storage panel, and set it as AOC_SESSION in .env or the environment"

const (
	later     human.Remedy = "try again later"
	reconnect human.Remedy = "check your connection and try again"
)

// Errors that callers tell apart, with [errors.Is].
var (
	ErrNoToken  = fmt.Errorf("there is no session token: %w", TokenHelp)
	ErrRejected = errors.New("the site rejected the token")
	ErrNotFound = errors.New("the site answered 404 Not Found")
	// ErrNotSent marks the failure of a request that never reached the site.
	ErrNotSent = errors.New("the request was not sent")
)

var (
	errBroken   = errors.New("the connection was lost and the response cut off")
	errTooLarge = fmt.Errorf("the response is too large, over the size limit of %d MiB; %w", maxBody>>20, human.Remedy("check your proxy settings"))
)

type notSent struct{ error }

func (e notSent) Unwrap() []error { return []error{e.error, ErrNotSent} }

// A LockedError reports a puzzle that has not opened yet.
type LockedError struct {
	Date   calendar.Date
	Left   time.Duration // not positive if the site did not say
	BySite bool          // our clock had it open
}

func (e *LockedError) Error() string {
	switch {
	case !e.BySite:
		return fmt.Sprintf("%s is locked: it unlocks in %s", e.Date, human.Span(e.Left))
	case e.Left > 0:
		return fmt.Sprintf("the site says that %s is locked: it unlocks in %s, so this computer's clock is fast", e.Date, human.Span(e.Left))
	}
	return fmt.Sprintf("the site says that %s is still locked (404); check this computer's clock with aoc doctor", e.Date)
}

// Rejected returns the error for a site that took us to be logged out. It
// matches [ErrRejected], or [ErrNoToken] if there was no token to reject.
func (c *Client) Rejected() error { return c.rejected("") }

func (c *Client) rejected(sign string) error {
	if !c.site.Token.IsSet() {
		return ErrNoToken
	}
	return fmt.Errorf("%w from %s%s; it has probably expired%s\n%w",
		ErrRejected, c.site.Token.Source, sign, c.hiddenTokens(), "for a new one, "+TokenHelp)
}

func (c *Client) hiddenTokens() (text string) {
	for _, other := range c.site.Others {
		text += fmt.Sprintf("\n%s holds a different token, which is used only without the first", other.Source)
	}
	return text
}

// failure explains a status that means the same for every request, and returns
// nil for 200.
func (c *Client) failure(resp response) error {
	status := statusText(resp.status)
	switch {
	case resp.status == http.StatusOK:
		return nil
	case resp.redirect():
		return fmt.Errorf("the site answered with a redirect (%s), which aoc never follows; %w", status, human.Remedy("check the token with aoc doctor"))
	case resp.status == http.StatusNotFound:
		return fmt.Errorf("%w; %w", ErrNotFound, later)
	case resp.status == http.StatusInternalServerError && resp.toToken:
		return fmt.Errorf("the site answered %s: either it is down, or %s is malformed%s\n%w",
			status, c.site.Token, c.hiddenTokens(), "check that you copied all of the token, or "+later)
	}
	return fmt.Errorf("the site answered %s; %w", status, later)
}
