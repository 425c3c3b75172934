// Package puzzletext keeps the text of each puzzle beside its input, and
// downloads it again for as long as part 2 may have opened.
package puzzletext

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/page"
	"github.com/aoc/aoc/internal/store"
)

const version = 1

// A Summary is what a list of days shows of a puzzle.
type Summary struct {
	Title string `json:"title"` // safe inside a Go comment
	Stars int    `json:"stars"` // when the page was last seen
}

// A Text is the stored form of a puzzle.
type Text struct {
	Summary
	Account string      `json:"account,omitempty"` // the fingerprint of the token that last saw the page
	Parts   []page.Part `json:"parts"`             // none if nothing is stored
}

// A Cache is the file of one day.
type Cache struct {
	dir  string
	date calendar.Date
}

// Open returns the cache of a day in the inputs folder dir. It reads nothing.
func Open(dir string, date calendar.Date) Cache { return Cache{dir, date} }

func (c Cache) path() string {
	return filepath.Join(c.dir, filepath.FromSlash(c.date.Path())+".puzzle.json")
}

// Summary reads the file without parsing its text.
func (c Cache) Summary() (Summary, error) {
	s, err := store.Read[Summary](c.path(), version)
	return s.checked(), err
}

// Stored reads the file.
func (c Cache) Stored() (Text, error) {
	t, err := store.Read[Text](c.path(), version)
	t.Summary, t.Parts = t.checked(), t.Parts[:min(len(t.Parts), 2)]
	return t, err
}

// checked holds a file, which may have come with a clone, to the rules of a page.
func (s Summary) checked() Summary {
	return Summary{human.Comment(s.Title), min(max(s.Stars, 0), 2)}
}

// A Result is a puzzle's text, and how it was come by.
type Result struct {
	Text
	Opened  bool  // it has part 2, and the text stored before had part 1 only
	Warning error // why it may be out of date, or was not stored
}

// Load returns the stored text if the site can have nothing to add to it, and
// otherwise does as [Cache.Refresh]. Only the site knows whether part 1 has
// been solved in a browser, so with a token, a text without part 2 is never final.
func (c Cache) Load(ctx context.Context, client *site.Client) (Result, error) {
	stored, _ := c.Stored() // Refresh reports a damaged file
	token := client.Token()
	if len(stored.Parts) > 0 && !token.IsSet() || len(stored.Parts) == 2 && stored.Account == token.Fingerprint() {
		return Result{Text: stored}, nil
	}
	return c.Refresh(ctx, client)
}

// Refresh downloads the page, stores its text and pins the answers that it
// shows. It fails only if it has no text to give, new or stored.
func (c Cache) Refresh(ctx context.Context, client *site.Client) (Result, error) {
	p, err := c.download(ctx, client)
	if err != nil {
		stored, storeErr := c.Stored()
		if len(stored.Parts) == 0 || ctx.Err() != nil {
			return Result{}, errors.Join(err, storeErr)
		}
		return Result{Text: stored, Warning: fmt.Errorf("this is the stored text, which may be out of date: %w", err)}, nil
	}
	result := c.Keep(p, client.Token())
	if p.LoggedOut && client.Token().IsSet() {
		result.Warning = errors.Join(client.Rejected(), result.Warning)
	}
	return result, nil
}

func (c Cache) download(ctx context.Context, client *site.Client) (page.Puzzle, error) {
	body, err := client.Puzzle(ctx, c.date)
	if err != nil {
		return page.Puzzle{}, err
	}
	p, err := page.ParsePuzzle(body)
	if err != nil {
		return p, fmt.Errorf("cannot read the site's page for %s: %w; try again later, or read it in a browser", c.date, err)
	}
	return p, nil
}

// Keep stores a page that was fetched with token, and pins the answers that it
// shows. A page without part 2 never takes a stored part 2 away.
func (c Cache) Keep(p page.Puzzle, token settings.Token) Result {
	result := Result{Text: Text{Summary: Summary{p.Title, p.Stars}, Parts: p.Parts}}
	loggedIn := token.IsSet() && !p.LoggedOut
	result.Warning = store.Update(c.path(), version, func(t *Text) error {
		result.Opened = len(t.Parts) == 1 && len(p.Parts) == 2
		if len(p.Parts) >= len(t.Parts) {
			t.Title, t.Parts = p.Title, p.Parts
		}
		if loggedIn {
			t.Stars, t.Account = p.Stars, token.Fingerprint()
		}
		result.Summary, result.Account, result.Parts = t.checked(), t.Account, t.Parts[:min(len(t.Parts), 2)]
		return nil
	})
	if loggedIn && p.Answers != [2]string{} {
		result.Warning = errors.Join(result.Warning, ledger.Open(c.dir, c.date).PinAccepted(token, p.Answers[:]...))
	}
	return result
}
