// Package ledger keeps a day's accepted answers and guesses, for each input
// that the day has had.
package ledger

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"

	"github.com/aoc/aoc/internal/calendar"
	"github.com/aoc/aoc/internal/store"
)

const version = 1

// An Entry is what is known of one input.
type Entry struct {
	Part1 Record `json:"part1,omitzero"`
	Part2 Record `json:"part2,omitzero"`
}

// A Record is what is known of one part.
type Record struct {
	Answer string `json:"answer,omitempty"` // the pinned answer
}

// Part returns the record of part 1 or 2.
func (e *Entry) Part(part int) *Record {
	if part == 1 {
		return &e.Part1
	}
	return &e.Part2
}

type file struct {
	Inputs map[string]Entry `json:"inputs"` // by key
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
	return store.Update(l.path, version, func(f *file) error {
		entry := f.Inputs[Key(input)]
		if err := change(&entry); err != nil {
			return err
		}
		if f.Inputs == nil {
			f.Inputs = map[string]Entry{}
		}
		f.Inputs[Key(input)] = entry
		return nil
	})
}

// Key identifies an input by the SHA-256 of its decoded text.
func Key(input string) string {
	sum := sha256.Sum256([]byte(input))
	return hex.EncodeToString(sum[:])
}
