package site

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// ErrNotMember marks a leaderboard that the site withholds from a good token,
// or from a view key.
var ErrNotMember = errors.New("cannot see leaderboard")

// Leaderboard returns the JSON of a private leaderboard. A view key, if given,
// is sent in place of the token. The site allows one such request in 15 minutes,
// so it is never retried, and the caller makes no other for that long.
func (c *Client) Leaderboard(ctx context.Context, year int, id, viewKey string) ([]byte, error) {
	if err := c.unlocked(calendar.Date{Year: year, Day: 1}); err != nil {
		return nil, notSent{err}
	}
	if viewKey == "" && !c.site.Token.IsSet() {
		return nil, notSent{ErrNoToken}
	}
	path := fmt.Sprintf("/%d/leaderboard/private/view/%s.json", year, url.PathEscape(id))
	resp, err := c.send(ctx, request{path: path, viewKey: viewKey})
	switch {
	case resp.status == http.StatusNotFound:
		return nil, fmt.Errorf("%w: it has no leaderboard %s for %d; the id is the number in the board's address", ErrNotFound, id, year)
	case !resp.redirect():
		return c.body(resp, err)
	case viewKey != "":
		return nil, fmt.Errorf("%w %s: the site rejected the view key; ask the board's owner for its current link", ErrNotMember, id)
	}
	// An expired token and a stranger get the same redirect.
	switch err := c.CheckToken(ctx); {
	case errors.Is(err, ErrRejected):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w %s: either you are not a member or the token has expired\ncannot tell which: %s", ErrNotMember, id, err.Error())
	}
	return nil, fmt.Errorf("%w %s: the token is good, but you are not a member; join the board on the site, or give its --view-key", ErrNotMember, id)
}
