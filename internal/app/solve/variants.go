package solve

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// The values of Options.Variant that are not a variant's name.
const (
	MainVariant = "main"
	AllVariants = "all"
)

// named reports whether one variant is asked for, other than the main one.
func (s *Solver) named() bool {
	return s.Variant != "" && s.Variant != MainVariant && s.Variant != AllVariants
}

// hasVariant reports whether a day is to be run for the variant that is named. Among
// several days, those without it are passed over.
func (s *Solver) hasVariant(ctx context.Context, date calendar.Date) bool {
	if !s.named() {
		return true
	}
	// For a lone day, or one that did not list its variants, the worker says what is amiss.
	has := len(s.Days) == 1
	if !has {
		names, known := s.runner.Variants(ctx, date)
		has = !known || slices.Contains(names, s.Variant)
	}
	s.hadVariant = s.hadVariant || has
	return has
}

// A trial is what the chosen variants made of one task.
type trial struct {
	outcomes []runner.Outcome // the main one's first
	disputed []int            // the parts on which they disagree
}

// try runs a task on each variant that is chosen, and compares their answers.
func (s *Solver) try(ctx context.Context, task *runner.Task) trial {
	if s.named() {
		task = task.As(s.Variant)
	}
	t := trial{outcomes: []runner.Outcome{s.run(ctx, task)}}
	if s.Variant != AllVariants || task.Err != nil || ctx.Err() != nil {
		return t
	}
	names, _ := s.runner.Variants(ctx, task.Date)
	for _, name := range names {
		t.outcomes = append(t.outcomes, s.run(ctx, task.As(name)))
	}
	for _, part := range task.Parts {
		if answers := t.dispute(part); answers != "" {
			s.env.Errorf("the variants disagree on %s part %d for %s: %s", task.Date, part, task.Place(), answers)
			t.disputed, s.failed = append(t.disputed, part), true
		}
	}
	return t
}

func (t trial) results() (all []runner.Result) {
	for _, outcome := range t.outcomes {
		all = append(all, outcome.Results...)
	}
	return all
}

// dispute returns who gives what for a part, or "" if all who answer agree.
func (t trial) dispute(part int) string {
	answered := slices.DeleteFunc(t.results(), func(r runner.Result) bool { return r.Part != part || !r.Answered() })
	if !slices.ContainsFunc(answered, func(r runner.Result) bool { return !r.Answer.Is(answered[0].Answer.Text) }) {
		return ""
	}
	var answers []string
	for _, r := range answered {
		answers = append(answers, cmp.Or(r.Task.Variant, MainVariant)+" gives "+r.Answer.Text)
	}
	return strings.Join(answers, ", ")
}

// fails reports whether any variant failed a part, or they disagree on it.
func (t trial) fails(part int) bool {
	return slices.Contains(t.disputed, part) ||
		slices.ContainsFunc(t.results(), func(r runner.Result) bool { return r.Part == part && r.Status.Failed() })
}

// warnOfStrays is for one day's look-alikes, or for those of the years of several days.
func (s *Solver) warnOfStrays() {
	s.env.WarnOfStrays(func(stray calendar.Date) bool {
		return slices.ContainsFunc(s.Days, func(d calendar.Date) bool { return d == stray || len(s.Days) > 1 && d.Year == stray.Year })
	})
}
