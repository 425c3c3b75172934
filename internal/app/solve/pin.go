package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// Pin records each day's answers to its stored input. With force, it replaces
// pins that differ.
func (s *Solver) Pin(ctx context.Context, force bool) error {
	if len(s.Days) > 0 && !slices.ContainsFunc(s.Days, func(date calendar.Date) bool { return s.env.Inputs().Day(date).Has() }) {
		return fmt.Errorf("nothing to pin, as %w", s.noInput(s.Days[0]))
	}
	defer s.Close()
	s.Offline, s.needsPins = true, true
	for _, date := range s.Days {
		task, err := s.input(ctx, date)
		if err != nil {
			s.env.Hintf("skipped %s, as there is no %s", date, s.env.InputName(date))
		}
		if err != nil || !s.build(ctx, date) {
			continue
		}
		task.Want.Answers = [2]string{} // compared under the lock
		for _, result := range s.run(ctx, task).Results {
			if result.Answered() {
				s.pin(result, force)
			}
		}
	}
	return s.verdict()
}

func (s *Solver) pin(r runner.Result, force bool) {
	var previous string
	part := fmt.Sprintf("%s part %d", r.Task.Date, r.Part)
	err := s.env.Inputs().Day(r.Task.Date).UpdateEntry(r.Task.Text, func(entry *inputs.Entry) error {
		record := entry.Part(r.Part)
		rejected := slices.ContainsFunc(record.Guesses, func(g inputs.Guess) bool { return r.Answer.Is(g.Answer) && g.Rejected() })
		switch {
		case r.Answer.Unread != nil:
			return fmt.Errorf("%s was not pinned, as its letters are unknown; return them as a string:\n%s", part, r.Answer.Picture)
		case force || r.Answer.Is(record.Answer):
		case record.Answer != "":
			return fmt.Errorf("%s gives %s, but %s is pinned; if the new answer is right, use --force", part, r.Answer.Text, record.Answer)
		case rejected:
			return fmt.Errorf("%s gives %s, which the site rejected; to pin it all the same, use --force", part, r.Answer.Text)
		}
		previous, record.Answer = record.Answer, r.Answer.Text
		return nil
	})
	switch {
	case err != nil:
		s.env.Errorf("%v", err)
		s.failed = true
	case previous == "":
		s.env.Did("", part+": pinned "+r.Answer.Text)
	case r.Answer.Is(previous):
		s.env.Did("", part+": "+r.Answer.Text+" is already pinned")
	default:
		s.env.Did("", part+": pinned "+r.Answer.Text+" in place of "+previous)
	}
}
