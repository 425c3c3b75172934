package inputs

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// A holder is what a day's answers know of one token, or of all those of an account.
type holder struct {
	Input       string    `json:"input,omitempty"`  // the key of the input that came with the token
	Pasted      []string  `json:"pasted,omitempty"` // the keys of others that it guessed for
	LockedUntil time.Time `json:"lockedUntil,omitzero"`
	Told        Entry     `json:"unfiled,omitzero"` // what the site has said to it
}

func (h holder) holds(k string) bool {
	return k != "" && (h.Input == k || slices.Contains(h.Pasted, k))
}

// account joins up the tokens of one account. Should they disagree on the input, those
// that are known to be the account's win, and then those whose input has the key stored.
func (f answers) account(me, stored string) (all holder) {
	tokens := slices.DeleteFunc(f.tokens(), func(t string) bool { return !f.owners.same(me, t) || f.clash(me, t) })
	best, downloader := 0, me
	for _, t := range tokens {
		rank := 1
		if t == me || f.owners.Tokens[t] != "" {
			rank += 2
		}
		if f.Tokens[t].Input == stored {
			rank++
		}
		if f.Tokens[t].Input != "" && rank > best {
			all.Input, best, downloader = f.Tokens[t].Input, rank, t
		}
	}
	for _, t := range tokens {
		if h := f.Tokens[t]; h.Input == all.Input || h.Input == "" && !f.clash(downloader, t) {
			if all.Told = all.Told.with(h.Told); h.LockedUntil.After(all.LockedUntil) {
				all.LockedUntil = h.LockedUntil
			}
		}
	}
	return all
}

// rivals returns the tokens that are known to be of other accounts.
func (f answers) rivals(me string) (rivals []holder) {
	for t, h := range f.Tokens {
		if f.owners.rivals(me, t) || f.clash(me, t) {
			rivals = append(rivals, h)
		}
	}
	return rivals
}

// heldByRival reports whether the input with a key is known to be another account's.
func (f answers) heldByRival(k, me string) bool {
	return slices.ContainsFunc(f.rivals(me), func(h holder) bool { return h.holds(k) })
}

// clash reports whether the site has accepted different answers from two tokens that
// nothing else tells apart, which shows that they are not of one account.
func (f answers) clash(a, b string) bool {
	if f.owners.Tokens[a] != "" && f.owners.Tokens[b] != "" {
		return false
	}
	accepted := func(t string) string {
		return cmp.Or(f.Tokens[t].Told.Part1.Accepted, f.Inputs[f.Tokens[t].Input].Part1.Accepted)
	}
	return accepted(a) != "" && accepted(b) != "" && accepted(a) != accepted(b)
}

// claimVerdicts gives a day's only token the verdicts that were filed by input alone, as
// release 1 did.
func (f *answers) claimVerdicts() {
	if len(f.Tokens) != 1 {
		return
	}
	t := f.tokens()[0]
	h := f.Tokens[t]
	for _, k := range slices.Sorted(maps.Keys(f.Inputs)) {
		e := f.Inputs[k]
		if !h.holds(k) && len(e.Part1.Guesses)+len(e.Part2.Guesses) > 0 {
			h.Pasted = append(h.Pasted, k)
		}
		if h.holds(k) {
			h.Told = h.Told.with(Entry{e.Part1.verdicts(), e.Part2.verdicts()})
		}
	}
	f.Tokens[t] = h
}
