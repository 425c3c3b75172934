package submit

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"github.com/aoc/aoc/internal/ledger"
)

// A Refusal is a guard's reason for not sending an answer.
type Refusal struct {
	Reason string
	Remedy string
}

func (r *Refusal) Error() string { return "not sent: " + r.Reason + "; " + r.Remedy }

func refuse(format string, args ...any) error {
	return &Refusal{fmt.Sprintf(format, args...), "aoc submit --force sends it anyway"}
}

// checkForm refuses what can be no puzzle's answer.
func checkForm(answer string) error {
	switch {
	case answer == "":
		return refuse("the answer is empty")
	case strings.ContainsAny(answer, "\r\n"):
		return &Refusal{"the answer is multi-line", "if it is a picture, give the letters that it shows as ANSWER"}
	case strings.ContainsFunc(answer, unicode.IsControl):
		return refuse("the answer %q has a control character in it", answer)
	}
	return nil
}

// checkSense refuses an answer that is known, or all but known, to be wrong.
func checkSense(a Attempt, known ledger.Entry) error {
	guesses := known.Part(a.Part).Guesses
	for _, g := range guesses {
		if g.Answer == a.Answer && g.Rejected() {
			return refuse("the site has already rejected %s as %s", a.Answer, g.Verdict)
		}
	}
	if g, ok := ruledOut(a.Answer, guesses); ok {
		return refuse("%s is ruled out, as %s was already %s", a.Answer, g.Answer, g.Verdict)
	}
	if a.Part == 2 && a.Answer == cmp.Or(known.Part1.Accepted, known.Part1.Answer) {
		return refuse("%s is the answer to part 1", a.Answer)
	}
	if a.FailedExample != "" {
		return refuse("part %d fails an example (%s)", a.Part, a.FailedExample)
	}
	return nil
}

// ruledOut returns the tightest bound that a number lies beyond. One that lies
// on a bound passes: the site compares text, so 0123 can be right after 123.
func ruledOut(answer string, guesses []ledger.Guess) (tightest ledger.Guess, found bool) {
	limit, ok := new(big.Int).SetString(answer, 10)
	if !ok {
		return tightest, false
	}
	for _, g := range guesses {
		bound, ok := new(big.Int).SetString(g.Answer, 10)
		if !ok || found && g.Verdict != tightest.Verdict {
			continue
		}
		if order := limit.Cmp(bound); g.Verdict == ledger.TooHigh && order > 0 || g.Verdict == ledger.TooLow && order < 0 {
			limit, tightest, found = bound, g, true
		}
	}
	return tightest, found
}
