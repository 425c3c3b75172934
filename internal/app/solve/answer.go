package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/runner"
)

// Answer solves one part of the first day's stored input, for sending to the site.
// The result has no answer if the part gave none.
func (s *Solver) Answer(ctx context.Context, part int) (runner.Result, error) {
	if s.Parts, s.needsPins = []int{part}, true; !s.build(ctx, s.Days[0]) {
		return runner.Result{}, app.ErrFailed
	}
	task, err := s.input(ctx, s.Days[0])
	if err != nil {
		return runner.Result{}, fmt.Errorf("not sent: %w", err)
	}
	task.Want.Answers = [2]string{} // the site is the judge, not a pin
	if results := s.run(ctx, task).Results; len(results) > 0 {
		return results[0], nil
	}
	return runner.Result{}, ctx.Err()
}

// FailedExample returns the file of the first example that fails the part that
// [Solver.Answer] last ran, or "".
func (s *Solver) FailedExample(ctx context.Context) string {
	defer func(shown Reporter) { s.report = shown }(s.report)
	s.report = Complaints(s.env)
	tasks, _ := s.examples(s.Days[0])
	if i := slices.IndexFunc(tasks, func(task *runner.Task) bool { return s.run(ctx, task).Failed() }); i >= 0 {
		return tasks[i].Name
	}
	return ""
}
