package inputs

import (
	"time"

	"github.com/aoc/aoc/internal/settings"
)

// An account is what is known of the user of one token.
type account struct {
	Input       string    `json:"input,omitempty"` // the key of the input that came with the token
	LockedUntil time.Time `json:"lockedUntil,omitzero"`
	Unfiled     Entry     `json:"unfiled,omitzero"` // learnt while Input was unknown
}

// downloaded records that the decoded text of an input came with token. What
// the site told that token before now belongs to the input.
func (d Day) downloaded(input string, token settings.Token) error {
	return d.update(func(f *answers) error {
		a := f.Accounts[token.Fingerprint()]
		a.Input = key(input)
		f.Inputs[a.Input], a.Unfiled = f.Inputs[a.Input].with(a.Unfiled), Entry{}
		f.Accounts[token.Fingerprint()] = a
		return nil
	})
}

// pinAccepted records the answers, part 1's first, that a page fetched with
// token shows as accepted. They are pinned for the input downloaded with that
// token, now or later, and never for another, which may be somebody else's.
func (d Day) pinAccepted(token settings.Token, accepted [2]string) error {
	return d.UpdateHistory("", token, func(h *History) {
		for i, answer := range accepted {
			if answer != "" {
				h.Part(i + 1).Accept(answer)
			}
		}
	})
}

// A History is what bears on one user's next guess.
type History struct {
	Entry
	LockedUntil time.Time
	Replaced    bool // the token came with another input than this
}

// History returns what is known of the decoded text of an input, which is ""
// if none is stored, and of the user of token.
func (d Day) History(input string, token settings.Token) (History, error) {
	f, err := d.answers()
	a := f.Accounts[token.Fingerprint()]
	return History{f.Inputs[a.key(input)].with(a.Unfiled), a.LockedUntil, a.replacedBy(input)}, err
}

// UpdateHistory adds to what [Day.History] returns. With no input to file it
// under, the entry is kept under the token until one is downloaded.
func (d Day) UpdateHistory(input string, token settings.Token, change func(*History)) error {
	return d.update(func(f *answers) error {
		a := f.Accounts[token.Fingerprint()]
		h := History{a.Unfiled, a.LockedUntil, a.replacedBy(input)}
		if k := a.key(input); k == "" {
			change(&h)
			a.Unfiled = h.Entry
		} else {
			h.Entry = f.Inputs[k]
			change(&h)
			f.Inputs[k] = h.Entry
		}
		a.LockedUntil = h.LockedUntil
		f.Accounts[token.Fingerprint()] = a
		return nil
	})
}

func (a account) replacedBy(input string) bool { return a.Input != "" && a.Input != a.key(input) }

func (a account) key(input string) string {
	if input == "" {
		return a.Input
	}
	return key(input)
}
