package solve

import (
	"fmt"

	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/runner"
)

// advise says what is in doubt about the stored input of a task. A test fails on one that
// has changed and has no pins, since it would otherwise pass with nothing checked.
func (s *Solver) advise(task *runner.Task) {
	if task.Err != nil || s.purpose == sending { // which has guards of its own
		return
	}
	history, _ := s.env.Inputs().Day(task.Date).History(task.Text, s.env.Token()) // damage is reported with the pins
	switch doubt := s.env.OriginFault(task.Date, history.Origin); {
	case history.Origin == inputs.Pasted:
		s.env.SuggestPins(task.Date, task.Text)
	case doubt == nil:
	case s.purpose == testing && history.Origin == inputs.Changed && task.Want.Answers == [2]string{}:
		task.Err = fmt.Errorf("%w, or keep it with aoc pin", doubt)
	default:
		s.env.Warnf("%v", doubt)
	}
}

// objection says how the site has ruled out a result's answer, or returns "".
func (s *Solver) objection(r runner.Result) string {
	if !r.Answered() || r.Task.Example != "" || s.purpose == pinning || s.purpose == sending || len(r.Task.Want.Params[r.Part-1]) > 0 {
		return ""
	}
	files := s.env.Inputs().Day(r.Task.Date)
	history, _ := files.History(r.Task.Text, s.env.Token())
	if history.Origin == inputs.Foreign || r.Task.Name != s.env.InputName(r.Task.Date) {
		history.Entry, _ = files.Entry(r.Task.Text) // the account's verdicts are on another input
	}
	return history.Part(r.Part).RulesOut(r.Answer.Text)
}
