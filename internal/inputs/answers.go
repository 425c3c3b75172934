package inputs

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/aoc/aoc/internal/store"
)

const answersExt = ".answers.json"

// answers is the file of a day's pins and guesses. What the site says is kept under
// the token that it was said to, and copied to the input, where go test finds the pins.
type answers struct {
	Inputs map[string]Entry  `json:"inputs,omitempty"`   // by key, for each input that the day has had
	Tokens map[string]holder `json:"accounts,omitempty"` // by fingerprint

	owners owners
}

// Entry returns what is known of the decoded text of an input.
func (d Day) Entry(input string) (Entry, error) {
	f, err := d.answers()
	return f.entry(key(input)), err
}

// UpdateEntry changes what [Day.Entry] returns, unless change fails.
func (d Day) UpdateEntry(input string, change func(*Entry) error) error {
	return d.update(func(f *answers) error {
		entry := f.entry(key(input))
		err := change(&entry)
		f.Inputs[key(input)] = entry
		return err
	})
}

// entry returns the entry with a key, and all that the site has told the account that
// downloaded it. What was copied there while a rival was taken for that account goes.
func (f answers) entry(k string) Entry {
	entry := f.Inputs[k]
	for _, t := range f.tokens() {
		if k == "" || f.Tokens[t].Input != k {
			continue
		}
		for _, rival := range f.rivals(t) {
			if !rival.holds(k) {
				entry = entry.without(rival.Told)
			}
		}
		if account := f.account(t, k); account.Input == k {
			entry = entry.with(account.Told)
		}
	}
	return entry
}

func (d Day) answers() (f answers, err error) {
	if f, err = store.Read[answers](d.file(answersExt), version); err == nil && len(f.Tokens) > 0 {
		f.owners, err = d.folder.owners()
		f.claimVerdicts()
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
		f.claimVerdicts()
		if f.owners, err = d.folder.owners(); err == nil {
			err = change(f)
		}
		maps.Copy(f.Inputs, f.outdated())
		return err
	})
}

// outdated returns the entries that the file does not have as [answers.entry] gives them.
func (f answers) outdated() map[string]Entry {
	changed := map[string]Entry{}
	for _, h := range f.Tokens {
		if entry := f.entry(h.Input); !reflect.DeepEqual(entry, f.Inputs[h.Input]) {
			changed[h.Input] = entry
		}
	}
	return changed
}

func (f answers) tokens() []string { return slices.Sorted(maps.Keys(f.Tokens)) }

// key identifies an input by the SHA-256 of its decoded text.
func key(input string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(input))) }
