package inputs

import (
	"crypto/sha256"
	"fmt"

	"github.com/aoc/aoc/internal/store"
)

// answers is the file of a day's pins and guesses, for each input that it has had.
type answers struct {
	Inputs   map[string]Entry   `json:"inputs,omitempty"`   // by key
	Accounts map[string]account `json:"accounts,omitempty"` // by a token's fingerprint
}

// Entry returns what is known of the decoded text of an input.
func (d Day) Entry(input string) (Entry, error) {
	f, err := d.answers()
	return f.Inputs[key(input)], err
}

// UpdateEntry changes what [Day.Entry] returns, unless change fails.
func (d Day) UpdateEntry(input string, change func(*Entry) error) error {
	return d.update(func(f *answers) error {
		entry := f.Inputs[key(input)]
		err := change(&entry)
		f.Inputs[key(input)] = entry
		return err
	})
}

func (d Day) answers() (answers, error) { return store.Read[answers](d.file(".answers.json"), version) }

func (d Day) update(change func(*answers) error) error {
	return store.Update(d.folder.toChange(d.file(".answers.json")), version, func(f *answers) error {
		if f.Inputs == nil {
			f.Inputs = map[string]Entry{}
		}
		if f.Accounts == nil {
			f.Accounts = map[string]account{}
		}
		return change(f)
	})
}

// key identifies an input by the SHA-256 of its decoded text.
func key(input string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(input))) }
