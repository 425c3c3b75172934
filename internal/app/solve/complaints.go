package solve

import (
	"fmt"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/runner"
)

// Complaints returns a Reporter that makes a note of what goes wrong, and no more.
func Complaints(notes app.Notes) Reporter { return complaints{notes} }

type complaints struct{ app.Notes }

func (complaints) Begin(*runner.Task)                 {}
func (complaints) Finish()                            {}
func (c complaints) Unable(_ *runner.Task, err error) { c.Errorf("%v", err) }

func (c complaints) Result(r runner.Result) {
	NoteRuledOut(c, r)
	part := fmt.Sprintf("%s part %d", r.Task.Date, r.Part)
	if r.Task.Variant != "" {
		part += " (" + r.Task.Variant + ")"
	}
	if r.Task.OfSeveral && r.Status != runner.Wrong { // which always names its input
		part += " for " + r.Task.Name
	}
	switch r.Status {
	case runner.Unsolved:
		if r.NoPuzzle() {
			c.Hintf("%s has no puzzle", part)
		} else {
			c.Hintf("%s is not solved yet", part)
		}
	case runner.Wrong:
		c.Errorf("%s is wrong for %s: got %s, expected %s", part, r.Task.Place(), r.Answer.Text, r.Expected())
	case runner.Error, runner.Timeout:
		c.Errorf("%s: %s", part, r.Problem)
	}
}

// NoteRuledOut warns of an answer that the site has ruled out, where there is no room
// to say so beside it.
func NoteRuledOut(notes app.Notes, r runner.Result) {
	if r.RuledOut != "" {
		notes.Warnf("%s part %d: %s (%s)", r.Task.Date, r.Part, r.Answer.Text, r.RuledOut)
	}
}
