// Package ledger keeps a day's accepted answers and guesses, for each input
// that the day has had.
package ledger

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/store"
)

const version = 1

type file struct {
	Inputs   map[string]Entry   `json:"inputs,omitempty"`   // by key
	Accounts map[string]account `json:"accounts,omitempty"` // by a token's fingerprint
}

// A Ledger is the file of one day.
type Ledger struct{ path string }

// Open returns the ledger of a day in the inputs folder dir. It reads nothing.
func Open(dir string, date calendar.Date) Ledger {
	return Ledger{filepath.Join(dir, filepath.FromSlash(date.Path())+".answers.json")}
}

// Read returns the entry for the decoded text of an input.
func (l Ledger) Read(input string) (Entry, error) {
	f, err := store.Read[file](l.path, version)
	return f.Inputs[Key(input)], err
}

// Update changes the entry for the decoded text of an input, unless change fails.
func (l Ledger) Update(input string, change func(*Entry) error) error {
	return l.update(func(f *file) error {
		entry := f.Inputs[Key(input)]
		err := change(&entry)
		f.Inputs[Key(input)] = entry
		return err
	})
}

func (l Ledger) update(change func(*file) error) error {
	return store.Update(l.path, version, func(f *file) error {
		if f.Inputs == nil {
			f.Inputs = map[string]Entry{}
		}
		if f.Accounts == nil {
			f.Accounts = map[string]account{}
		}
		return change(f)
	})
}

// Key identifies an input by the SHA-256 of its decoded text.
func Key(input string) string {
	sum := sha256.Sum256([]byte(input))
	return hex.EncodeToString(sum[:])
}
