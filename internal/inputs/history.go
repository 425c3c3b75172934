package inputs

import (
	"cmp"
	"time"

	"github.com/aoc/aoc/internal/settings"
)

// An Origin is where the stored input came from, as one account sees it.
type Origin int

// The origins.
const (
	Pasted     Origin = iota // or imported, or missing: nothing says whose it is
	Downloaded               // by this account
	Changed                  // it is not the one that was downloaded
	Foreign                  // it is another account's
)

// A History is what bears on one account's next guess. It follows the account, not
// the token or the text of the input.
type History struct {
	Entry
	LockedUntil time.Time
	Origin      Origin
}

// History returns what the site has said to the account behind token. input is the
// decoded text that is stored, or "".
func (d Day) History(input string, token settings.Token) (History, error) {
	f, err := d.answers()
	me := token.Fingerprint()
	mine := f.account(me, key(input))
	h := History{mine.Told, mine.LockedUntil, f.origin(input, mine.Input, me)}
	for _, k := range []string{mine.Input, key(input)} {
		entry := f.entry(k)
		if f.heldByRival(k, me) {
			if k != mine.Input {
				continue
			}
			entry.Part1.Accepted, entry.Part2.Accepted = "", "" // two accounts can be dealt one input
		}
		h.Entry = h.with(entry)
	}
	return h, err
}

// UpdateHistory records something that the site has said to token. It goes to the
// account's own input too: the downloaded one, now or later, or else a pasted one.
// change can be called more than once.
func (d Day) UpdateHistory(input string, token settings.Token, change func(*History)) error {
	return d.update(func(f *answers) error {
		me := token.Fingerprint()
		mine, t := f.account(me, key(input)), f.Tokens[me]
		h := History{Entry: t.Told, LockedUntil: mine.LockedUntil}
		if change(&h); !h.LockedUntil.Equal(mine.LockedUntil) {
			f.endLockouts(me) // the site's last word stands for all of the account's tokens
		}
		t.Told, t.LockedUntil = h.Entry, h.LockedUntil
		f.Tokens[me] = t
		own := f.account(me, key(input)).Input // the news may show that it is not mine.Input
		if own == "" && input != "" && f.origin(input, own, me) != Foreign {
			if own = key(input); !t.holds(own) {
				t.Pasted = append(t.Pasted, own)
				f.Tokens[me] = t
			}
		}
		if own != "" {
			h = History{Entry: f.Inputs[own]}
			change(&h)
			f.Inputs[own] = h.Entry
		}
		return nil
	})
}

func (f *answers) endLockouts(me string) {
	for fingerprint, t := range f.Tokens {
		if t.LockedUntil = (time.Time{}); f.owners.same(me, fingerprint) {
			f.Tokens[fingerprint] = t
		}
	}
}

func (f answers) origin(input, own, me string) Origin {
	switch {
	case input == "":
		return Pasted
	case own == key(input):
		return Downloaded
	case f.heldByRival(key(input), me):
		return Foreign
	case own != "":
		return Changed
	}
	// Where accounts are not known, any download may be the user's.
	origin := Pasted
	for t, h := range f.Tokens {
		if h.Input == key(input) {
			return Pasted
		} else if h.Input != "" && !f.owners.rivals(me, t) {
			origin = Changed
		}
	}
	return origin
}

// cameWith records that the decoded text of an input is the one for a token.
func (d Day) cameWith(input, fingerprint string) error {
	return d.update(func(f *answers) error {
		t := f.Tokens[fingerprint]
		t.Input = key(input)
		f.Tokens[fingerprint] = t
		return nil
	})
}

// pinAccepted records the answers that a page fetched with token shows as accepted.
// They are pinned for the input that its account downloads, and never for another,
// which may be somebody else's.
func (d Day) pinAccepted(token settings.Token, accepted [2]string) error {
	return cmp.Or(d.folder.SetAccount(token, ""), d.UpdateHistory("", token, func(h *History) {
		for i, answer := range accepted {
			if answer != "" {
				h.Part(i + 1).Accept(answer)
			}
		}
	}))
}
