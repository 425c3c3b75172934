package inputs

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"
)

// An Entry is what is known of one input.
type Entry struct {
	Part1 Record `json:"part1,omitzero"`
	Part2 Record `json:"part2,omitzero"`
}

// A Record is what is known of one part.
type Record struct {
	Answer   string  `json:"answer,omitempty"`   // the pinned answer
	Accepted string  `json:"accepted,omitempty"` // the answer that the site took: only this means "solved"
	Guesses  []Guess `json:"guesses,omitempty"`
}

// A Guess is an answer that was sent.
type Guess struct {
	Answer  string    `json:"answer"`
	Verdict Verdict   `json:"verdict"`
	At      time.Time `json:"at"`
	Ignored bool      `json:"ignored,omitempty"` // it is certain that the site did not judge it
}

// Rejected reports whether the site judged the guess, and did not take it.
func (g Guess) Rejected() bool { return g.Verdict != Unjudged && g.Verdict != Right }

func (g Guess) is(other Guess) bool { return g.Answer == other.Answer && g.At.Equal(other.At) }

// A Verdict is what came of a guess.
type Verdict string

// The verdicts. A guess is stored as Unjudged before it is sent, and stays so
// unless the site judges it.
const (
	Unjudged Verdict = "not judged"
	Right    Verdict = "right"
	Wrong    Verdict = "wrong"
	TooHigh  Verdict = "too high"
	TooLow   Verdict = "too low"
)

// Part returns the record of part 1 or 2.
func (e *Entry) Part(part int) *Record {
	if part == 1 {
		return &e.Part1
	}
	return &e.Part2
}

// Pins returns the pinned answers, by part-1.
func (e Entry) Pins() [2]string { return [2]string{e.Part1.Answer, e.Part2.Answer} }

// Accept records the answer that the site took, and pins it over any other.
func (r *Record) Accept(answer string) { r.Answer, r.Accepted = answer, answer }

// verdicts returns r without a pin that only the user vouches for.
func (r Record) verdicts() Record {
	if r.Answer != r.Accepted {
		r.Answer = ""
	}
	return r
}

// Note adds a guess, or gives its outcome to the same guess noted before.
func (r *Record) Note(guess Guess) {
	i := slices.IndexFunc(r.Guesses, guess.is)
	r.Guesses = slices.Clone(r.Guesses) // an entry's copies share them
	if i < 0 {
		r.Guesses = append(r.Guesses, guess)
	} else if r.Guesses[i].Verdict == Unjudged && (guess.Verdict != Unjudged || guess.Ignored) {
		r.Guesses[i] = guess
	}
}

// Against returns a guess that shows an answer to be wrong: the same one rejected, or
// else the tightest bound that it lies beyond. A number that lies on a bound passes,
// since the site compares text and 0123 can be right after 123.
func (r Record) Against(answer string) (against Guess, found bool) {
	answer = strings.TrimSpace(answer)
	if i := slices.IndexFunc(r.Guesses, func(g Guess) bool { return g.Answer == answer && g.Rejected() }); i >= 0 && answer != r.Accepted {
		return r.Guesses[i], true
	}
	limit, ok := new(big.Int).SetString(answer, 10)
	if !ok || answer == r.Accepted {
		return against, false
	}
	for _, g := range r.Guesses {
		bound, ok := new(big.Int).SetString(g.Answer, 10)
		if !ok || found && g.Verdict != against.Verdict {
			continue
		}
		if order := limit.Cmp(bound); g.Verdict == TooHigh && order > 0 || g.Verdict == TooLow && order < 0 {
			limit, against, found = bound, g, true
		}
	}
	return against, found
}

// RulesOut says in a few words how the site has ruled out an answer, or returns "".
func (r Record) RulesOut(answer string) (why string) {
	switch g, found := r.Against(answer); {
	case !found:
		return ""
	case g.Answer == strings.TrimSpace(answer):
		return "rejected: " + string(g.Verdict)
	default:
		return fmt.Sprintf("ruled out: %s was %s", g.Answer, g.Verdict)
	}
}

// with returns e with what other knows as well. An accepted answer is pinned over any other.
func (e Entry) with(other Entry) Entry {
	for part := 1; part <= 2; part++ {
		r, more := e.Part(part), other.Part(part)
		for _, guess := range more.Guesses {
			r.Note(guess)
		}
		if r.Accepted == "" && more.Accepted != "" {
			r.Answer, r.Accepted = cmp.Or(more.Answer, r.Answer), more.Accepted
		}
		r.Answer = cmp.Or(r.Answer, more.Answer)
	}
	return e
}

// without returns e less what is in other. An accepted answer stays if a guess of its own backs it.
func (e Entry) without(other Entry) Entry {
	for part := 1; part <= 2; part++ {
		r, theirs := e.Part(part), other.Part(part)
		r.Guesses = slices.DeleteFunc(slices.Clone(r.Guesses), func(g Guess) bool { return slices.ContainsFunc(theirs.Guesses, g.is) })
		if r.Accepted != "" && r.Accepted == theirs.Accepted && !slices.ContainsFunc(r.Guesses, func(g Guess) bool { return g.Verdict == Right }) {
			if r.Accepted = ""; r.Answer == theirs.Accepted {
				r.Answer = ""
			}
		}
	}
	return e
}
