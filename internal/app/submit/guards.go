package submit

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/inputs"
)

// errHeld marks an answer that a guard held back.
var errHeld = errors.New("not sent")

func refuse(format string, args ...any) error {
	return fmt.Errorf("%w: %s; %w", errHeld, fmt.Sprintf(format, args...), human.Remedy("aoc submit --force sends it anyway"))
}

// checkForm refuses what can be no puzzle's answer.
func checkForm(answer string) error {
	switch {
	case answer == "":
		return refuse("the answer is empty")
	case strings.ContainsAny(answer, "\r\n"):
		return fmt.Errorf("%w: the answer is multi-line; %w", errHeld, human.Remedy("if it is a picture, give the letters that it shows as ANSWER"))
	case strings.ContainsFunc(answer, unicode.IsControl):
		return refuse("the answer %q has a control character in it", answer)
	}
	return nil
}

// checkSense refuses an answer that is known, or all but known, to be wrong.
func (s submission) checkSense(known inputs.Entry) error {
	guesses := known.Part(s.Part).Guesses
	for _, g := range guesses {
		if g.Answer == s.Answer && g.Rejected() {
			return refuse("the site has already rejected %s as %s", s.Answer, g.Verdict)
		}
	}
	if g, ok := ruledOut(s.Answer, guesses); ok {
		return refuse("%s is ruled out, as %s was already %s", s.Answer, g.Answer, g.Verdict)
	}
	if s.Part == 2 && s.Answer == cmp.Or(known.Part1.Accepted, known.Part1.Answer) {
		return refuse("%s is the answer to part 1", s.Answer)
	}
	if s.FailedExample != "" {
		return refuse("part %d fails an example (%s)", s.Part, s.FailedExample)
	}
	return nil
}

// ruledOut returns the tightest bound that a number lies beyond. One that lies
// on a bound passes: the site compares text, so 0123 can be right after 123.
func ruledOut(answer string, guesses []inputs.Guess) (tightest inputs.Guess, found bool) {
	limit, ok := new(big.Int).SetString(answer, 10)
	if !ok {
		return tightest, false
	}
	for _, g := range guesses {
		bound, ok := new(big.Int).SetString(g.Answer, 10)
		if !ok || found && g.Verdict != tightest.Verdict {
			continue
		}
		if order := limit.Cmp(bound); g.Verdict == inputs.TooHigh && order > 0 || g.Verdict == inputs.TooLow && order < 0 {
			limit, tightest, found = bound, g, true
		}
	}
	return tightest, found
}
