package site

import (
	"context"
	"errors"

	"github.com/aoc/aoc/internal/site/page"
	"github.com/aoc/aoc/internal/store"
)

const (
	accountsVersion = 1
	expired         = "expired" // stands for the ID of a token that the site rejected
)

// accounts is the file that spares the site a second question about a token.
type accounts struct {
	IDs map[string]string `json:"ids"` // by fingerprint; "" if the site did not say
}

// CheckToken asks the site whether it takes the token.
func (c *Client) CheckToken(ctx context.Context) error {
	_, err := c.askAccount(ctx, c.get)
	return err
}

// Account returns the ID of the account behind the token, or "" if the site does not
// say. Once the site has answered for a token, it is never asked again.
func (c *Client) Account(ctx context.Context) (string, error) {
	known, _ := store.Read[accounts](statePath(c.site, "accounts"), accountsVersion) // if damaged, the site is asked
	switch id, asked := known.IDs[c.site.Token.Fingerprint()]; {
	case id == expired:
		return "", c.Rejected()
	case asked:
		return id, nil
	}
	return c.askAccount(ctx, c.send)
}

// askAccount keeps nothing of the page but the ID, as the rest is as secret as a token.
func (c *Client) askAccount(ctx context.Context, ask func(context.Context, request) (response, error)) (string, error) {
	if !c.site.Token.IsSet() {
		return "", ErrNoToken
	}
	remember := func(id string) {
		_ = store.Update(statePath(c.site, "accounts"), accountsVersion, func(a *accounts) error { // at worst, it is asked again
			if a.IDs == nil {
				a.IDs = map[string]string{}
			}
			a.IDs[c.site.Token.Fingerprint()] = id
			return nil
		})
	}
	resp, err := ask(ctx, request{path: "/settings"})
	if resp.redirect() || page.LoggedOut(resp.body) {
		remember(expired)
		return "", c.Rejected()
	}
	body, err := c.body(resp, err)
	id := page.ParseAccount(body)
	if err == nil || errors.Is(err, ErrNotFound) {
		remember(id)
	}
	return id, err
}
