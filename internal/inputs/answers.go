package inputs

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/aoc/aoc/internal/store"
)

const answersExt = ".answers.json"

// answers is the file of a day's pins and guesses.
type answers struct {
	Inputs map[string]Entry  `json:"inputs,omitempty"`   // by key, for each input that the day has had
	Tokens map[string]holder `json:"accounts,omitempty"` // by fingerprint

	owners owners
}

// A holder is what is known of the user of one token.
type holder struct {
	Input       string    `json:"input,omitempty"`  // the key of the input that came with the token
	Pasted      []string  `json:"pasted,omitempty"` // the keys of others that it guessed for, having none
	LockedUntil time.Time `json:"lockedUntil,omitzero"`
	Told        Entry     `json:"unfiled,omitzero"` // what the site has said to it
}

// Entry returns what is known of the decoded text of an input.
func (d Day) Entry(input string) (Entry, error) {
	f, err := store.Read[answers](d.file(answersExt), version)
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

func (d Day) answers() (f answers, err error) {
	if f, err = store.Read[answers](d.file(answersExt), version); err == nil && len(f.Tokens) > 0 {
		f.owners, err = d.folder.owners()
	}
	return f, err
}

func (d Day) update(change func(*answers) error) error {
	return store.Update(d.folder.toChange(d.file(answersExt)), version, func(f *answers) (err error) {
		if f.Inputs == nil {
			f.Inputs = map[string]Entry{}
		}
		if f.Tokens == nil {
			f.Tokens = map[string]holder{}
		}
		if f.owners, err = d.folder.owners(); err == nil {
			err = change(f)
		}
		maps.Copy(f.Inputs, f.settled())
		return err
	})
}

// settled returns the entries of downloaded inputs that lack something which the
// site has told their account, with that added.
func (f answers) settled() map[string]Entry {
	changed := map[string]Entry{}
	for _, fingerprint := range slices.Sorted(maps.Keys(f.Tokens)) {
		if own := f.Tokens[fingerprint].Input; own != "" {
			if input, told := f.account(fingerprint, own); input == own && !reflect.DeepEqual(f.Inputs[own].with(told.Told), f.Inputs[own]) {
				changed[own] = f.Inputs[own].with(changed[own]).with(told.Told)
			}
		}
	}
	return changed
}

func (d Day) unsettled() bool {
	f, _ := d.answers() // damage is reported when the day is used
	return len(f.settled()) > 0
}

// key identifies an input by the SHA-256 of its decoded text.
func key(input string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(input))) }
