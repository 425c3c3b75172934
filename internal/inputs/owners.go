package inputs

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/store"
)

// owners is the file that says which account is behind each token that has been
// used with the folder. A day's answers are filed by token, and joined up by this.
type owners struct {
	// First is the first account to be learnt. A token that is not listed is taken
	// to be one of its own, as an expired token cannot be asked.
	First  string            `json:"first,omitempty"`
	Tokens map[string]string `json:"tokens"` // IDs by fingerprint; "" until one is learnt
}

func (f Folder) owners() (owners, error) { return store.Read[owners](f.Path("accounts.json"), version) }

func (f Folder) updateOwners(change func(*owners)) error {
	return store.Update(f.toChange(f.Path("accounts.json")), version, func(o *owners) error {
		if o.Tokens == nil {
			o.Tokens = map[string]string{}
		}
		change(o)
		return nil
	})
}

// of returns the ID of a token's account, or "" if that is not known.
func (o owners) of(fingerprint string) string {
	if id, listed := o.Tokens[fingerprint]; listed {
		return id
	}
	return o.First
}

// same reports whether two tokens are taken to be of one account. Those that are not
// listed are, even before its ID is known.
func (o owners) same(a, b string) bool {
	_, listedA := o.Tokens[a]
	_, listedB := o.Tokens[b]
	return a == b || !listedA && !listedB || o.of(a) != "" && o.of(a) == o.of(b)
}

// rivals reports whether two tokens are known to be of different accounts.
func (o owners) rivals(a, b string) bool { return o.of(a) != "" && o.of(b) != "" && o.of(a) != o.of(b) }

// Account returns the ID that [Folder.SetAccount] was given for a token, and whether
// anything has been filed under the token since accounts were first kept.
func (f Folder) Account(token settings.Token) (id string, used bool) {
	o, _ := f.owners() // whoever needs the file reports its damage
	id, used = o.Tokens[token.Fingerprint()]
	return id, used
}

// SetAccount records the account behind a token, or with "" that this is not known
// yet. What the site has told the token then counts for the account's inputs.
func (f Folder) SetAccount(token settings.Token, id string) error {
	if known, used := f.Account(token); known != "" || used && id == "" {
		return nil
	}
	err := f.updateOwners(func(o *owners) {
		o.First, o.Tokens[token.Fingerprint()] = cmp.Or(o.First, id), cmp.Or(o.Tokens[token.Fingerprint()], id)
	})
	if err != nil || id == "" {
		return err
	}
	names, _ := fs.Glob(os.DirFS(string(f)), "*/day*"+answersExt) // fails only on a bad pattern
	for _, name := range names {
		date, ok := calendar.FromPath(strings.TrimSuffix(name, answersExt))
		if day, _ := f.Day(date).answers(); ok && len(day.outdated()) > 0 { // damage is reported when the day is used
			err = errors.Join(err, f.Day(date).update(func(*answers) error { return nil }))
		}
	}
	return err
}

// IsGuest reports whether a token is known to be of another account than the folder's first.
func (f Folder) IsGuest(token settings.Token) bool {
	o, _ := f.owners()
	id := o.Tokens[token.Fingerprint()]
	return id != "" && id != o.First
}

// SameAccount reports whether a token is known to be of the account of another,
// which is given by its fingerprint.
func (f Folder) SameAccount(token settings.Token, fingerprint string) bool {
	o, _ := f.owners()
	return o.Tokens[token.Fingerprint()] != "" && fingerprint != "" && o.same(token.Fingerprint(), fingerprint)
}
