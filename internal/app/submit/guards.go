package submit

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/inputs"
)

// errHeld marks an answer that a guard held back.
var errHeld = errors.New("not sent")

func refuse(format string, args ...any) error {
	return fmt.Errorf("%w: %s; %w", errHeld, fmt.Sprintf(format, args...), human.Remedy("aoc submit --force sends it anyway"))
}

// checkSense refuses an answer that is known, or all but known, to be wrong.
func (s submission) checkSense(known inputs.Entry) error {
	if g, found := known.Part(s.Part).Against(s.Answer); found && g.Answer == s.Answer {
		return refuse("the site has already rejected %s as %s", s.Answer, g.Verdict)
	} else if found {
		return refuse("%s is ruled out, as %s was already %s", s.Answer, g.Answer, g.Verdict)
	}
	if s.Part == 2 && s.Answer == cmp.Or(known.Part1.Accepted, known.Part1.Answer) {
		return refuse("%s is the answer to part 1", s.Answer)
	}
	if s.Doubt != "" {
		return refuse("%s", s.Doubt)
	}
	return nil
}
