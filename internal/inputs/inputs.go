// Package inputs owns the inputs folder: every path in it, and the format of
// every file. It makes no request.
package inputs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/store"
)

// version is that of every format in the folder.
const version = 1

// A Folder is the path of an inputs folder.
type Folder string

// Path returns the place of a slash-separated name within the folder.
func (f Folder) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// A Day is the files of one puzzle.
type Day struct {
	folder Folder
	date   calendar.Date
}

// Day returns the files of a puzzle. It reads nothing.
func (f Folder) Day(date calendar.Date) Day { return Day{f, date} }

func (d Day) file(ext string) string { return d.folder.Path(d.date.Path() + ext) }

// Path returns where the input is kept.
func (d Day) Path() string { return d.file(".txt") }

// Has reports whether an input is stored. A blank file is only a place to paste
// one. A file that cannot be read counts, as it is not ours to replace.
func (d Day) Has() bool {
	if _, err := os.Lstat(d.Path()); errors.Is(err, fs.ErrNotExist) {
		return false
	}
	if info, err := os.Stat(d.Path()); err != nil || !info.Mode().IsRegular() || info.Size() > 1<<10 {
		return true
	}
	raw, readErr := os.ReadFile(d.Path())
	text, err := decode.Text("", raw)
	return readErr != nil || err != nil || strings.TrimSpace(text) != ""
}

// Save stores an input that came with token: raw as it was served, and text decoded.
func (d Day) Save(raw []byte, text string, token settings.Token) (saved bool, err error) {
	// The answers go first, so that a kill leaves no input of unknown origin.
	// Damage to them, though, is no reason to ask for the input again.
	noted := cmp.Or(d.folder.SetAccount(token, ""), d.cameWith(text, token.Fingerprint()))
	if err := store.WriteFile(d.Path(), raw); err != nil {
		return false, err
	}
	if noted != nil {
		return true, fmt.Errorf("the input of %s is stored, but %w", d.date, noted)
	}
	return true, nil
}

// Import stores an input that another tool downloaded, for the account with the
// given ID, or for nobody known if that is "".
func (d Day) Import(raw []byte, text, accountID string) error {
	if accountID != "" {
		name := "import of " + accountID // in place of a token's fingerprint
		if err := cmp.Or(d.folder.updateOwners(func(o *owners) { o.Tokens[name] = accountID }), d.cameWith(text, name)); err != nil {
			return err
		}
	}
	return store.WriteFile(d.Path(), raw)
}

// LockInput waits for the turn to download the input.
func (d Day) LockInput(ctx context.Context) (unlock func(), err error) {
	return store.Lock(ctx, d.folder.toChange(d.Path()))
}

// LockGuess waits for the turn to send a guess and store its verdict.
func (d Day) LockGuess(ctx context.Context) (unlock func(), err error) {
	return store.Lock(ctx, d.folder.toChange(d.file(".submit")))
}
