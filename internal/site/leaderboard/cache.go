package leaderboard

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/page"
	"github.com/aoc/aoc/internal/store"
)

// MaxAge is how long a board is kept: the least that the site allows.
const MaxAge = 15 * time.Minute

const version = 1

type file struct {
	Fetched time.Time       `json:"fetched"`
	Board   json.RawMessage `json:"board"`             // as served
	Asked   time.Time       `json:"asked,omitzero"`    // for a request since then, which brought no board
	Failure string          `json:"failure,omitempty"` // why not
}

// A Query names a board.
type Query struct {
	Year    int
	ID      uint64
	ViewKey string // a secret, which is never stored; "" to use the token
}

// A Result is a board, and how it was come by.
type Result struct {
	Board
	Fetched time.Time
	Cached  bool  // it did not come from the site just now
	Warning error // why it is older than MaxAge, or was not stored
}

// Dir returns the folder for boards. It is the user's rather than the
// workspace's, as the limit is; the inputs folder is for a user with no home folder.
func Dir(s settings.Site, folder inputs.Folder) string {
	name := "leaderboards"
	if s.StandIn {
		name += "-stand-in"
	}
	if dir := filepath.Join(s.StateDir, name); s.StateDir != "" && os.MkdirAll(dir, 0o700) == nil {
		return dir
	}
	return folder.Path(name)
}

// Load returns a board from dir, or from the site if that copy is older than
// [MaxAge]. Of several processes, one asks and the others wait for its copy.
func Load(ctx context.Context, client *site.Client, dir string, q Query) (Result, error) {
	path := filepath.Join(dir, fmt.Sprintf("%d-%d.json", q.Year, q.ID))
	unlock, err := store.Lock(ctx, path+".fetch")
	if err != nil {
		return Result{}, err
	}
	defer unlock()

	f, err := store.Read[file](path, version)
	if err != nil {
		return Result{}, err
	}
	now := client.Clock().Now().UTC()
	stored, err := f.result(path)
	// Abs, so that a copy dated by a clock far ahead does not last until then.
	if err != nil || now.Sub(f.Fetched).Abs() < MaxAge {
		return stored, err
	}
	var fresh Result
	if since := now.Sub(f.Asked).Abs(); since < MaxAge {
		err = fmt.Errorf("%s\nthat was %s ago, and the site allows a request every 15 minutes; %w",
			human.Text(f.Failure), human.Span(since), human.Remedy("try again in "+human.Span(MaxAge-since)))
	} else {
		fresh, err = f.ask(ctx, client, path, q)
	}
	if err == nil || stored.Fetched.IsZero() || refused(err) || ctx.Err() != nil {
		return fresh, err
	}
	stored.Warning = fmt.Errorf("this is an old copy: %w", err)
	return stored, nil
}

// ask downloads a board. The request counts against the limit whatever comes of it, so
// it is stored first.
func (f file) ask(ctx context.Context, client *site.Client, path string, q Query) (Result, error) {
	asked := file{f.Fetched, f.Board, client.Clock().Now().UTC(), "the last request was interrupted"}
	if err := store.Replace(path, version, asked); err != nil {
		return Result{}, err
	}
	result, err := download(ctx, client, path, q)
	if errors.Is(err, site.ErrNotSent) {
		return result, errors.Join(err, store.Replace(path, version, f))
	} else if err != nil {
		asked.Failure = err.Error()
		return result, errors.Join(err, store.Replace(path, version, asked))
	}
	return result, nil
}

// refused reports an error that the user must mend, and an old copy would hide.
func refused(err error) bool {
	return errors.Is(err, site.ErrRejected) || errors.Is(err, site.ErrNoToken) ||
		errors.Is(err, site.ErrNotMember) || errors.Is(err, site.ErrNotFound)
}

func (f file) result(path string) (Result, error) {
	if f.Fetched.IsZero() {
		return Result{}, nil
	}
	b, err := Parse(f.Board)
	if err != nil {
		return Result{}, fmt.Errorf("%s is damaged (%w) and was left alone; move it away to start afresh", path, err)
	}
	return Result{Board: b, Fetched: f.Fetched, Cached: true}, nil
}

func download(ctx context.Context, client *site.Client, path string, q Query) (Result, error) {
	data, err := client.Leaderboard(ctx, q.Year, fmt.Sprint(q.ID), q.ViewKey)
	if err != nil {
		return Result{}, err
	}
	if !json.Valid(data) && page.LoggedOut(data) && q.ViewKey == "" {
		return Result{}, client.Rejected()
	}
	b, err := Parse(data)
	if err != nil {
		return Result{}, fmt.Errorf("the site's reply is not a leaderboard (%w); try again later", err)
	}
	result := Result{Board: b, Fetched: client.Clock().Now().UTC()}
	result.Warning = store.Replace(path, version, file{Fetched: result.Fetched, Board: data})
	return result, nil
}
