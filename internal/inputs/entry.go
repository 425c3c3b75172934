package inputs

import (
	"slices"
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
}

// Rejected reports whether the site judged the guess, and did not take it.
func (g Guess) Rejected() bool { return g.Verdict != Unjudged && g.Verdict != Right }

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

// Note adds a guess, or gives its verdict to the same guess noted before.
func (r *Record) Note(guess Guess) {
	i := slices.IndexFunc(r.Guesses, func(g Guess) bool {
		return g.Verdict == Unjudged && g.Answer == guess.Answer && g.At.Equal(guess.At)
	})
	if i < 0 {
		r.Guesses = append(r.Guesses, guess)
	} else {
		r.Guesses[i] = guess
	}
}

// with returns e with what the site has said in other as well.
func (e Entry) with(other Entry) Entry {
	for part := 1; part <= 2; part++ {
		r, more := e.Part(part), other.Part(part)
		r.Guesses = slices.Concat(more.Guesses, r.Guesses)
		if more.Accepted != "" {
			r.Answer, r.Accepted = more.Answer, more.Accepted
		}
	}
	return e
}
