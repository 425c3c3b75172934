package apptest

import (
	"context"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/app/solve"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/answer"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/internal/workspace"
)

// A Solution returns the answer to one part of a task, or "" if it is unsolved.
type Solution func(task *runner.Task, part int) string

// A fakeRunner calls the world's Solution in place of a worker.
type fakeRunner struct{ *World }

func (fakeRunner) Build(context.Context, calendar.Date) error         { return nil }
func (f fakeRunner) Blank(context.Context, calendar.Date, []int) bool { return f.Solve == nil }
func (fakeRunner) Close()                                             {}

// Variants returns the words of the file "variants" in the day's folder.
func (f fakeRunner) Variants(_ context.Context, date calendar.Date) ([]string, bool) {
	return strings.Fields(f.Read(workspace.DayDir(date) + "/variants")), true
}

func (f fakeRunner) Run(_ context.Context, task *runner.Task, observer runner.Observer) (outcome runner.Outcome) {
	for _, part := range task.Parts {
		observer.Started(part)
		r := runner.Result{Task: task, Part: part, Status: runner.Wrong, Answer: answer.Read(f.Solve(task, part))}
		switch {
		case r.Answer.Text == "":
			r.Status = runner.Unsolved
		case r.Expected() == "":
			r.Status = runner.Solved
		case r.Answer.Is(r.Expected()):
			r.Status = runner.Correct
		}
		observer.Ended(r)
		outcome.Results = append(outcome.Results, r)
	}
	outcome.Timing = wire.Timing{Repeats: 1, Median: time.Duration(len(task.Text) + len(task.Variant))}
	return outcome
}

// Report returns a reporter that logs each result as "NAME part 1: ANSWER STATUS".
func (w *World) Report() solve.Reporter { return reporter{solve.Complaints(w.Notes), w} }

func (notes) Progress(runner.Progress) {}

type reporter struct {
	solve.Reporter
	world *World
}

func (r reporter) Result(result runner.Result) {
	r.world.Logf("%s part %d: %s %s", result.Task.Name, result.Part, result.Answer.Text, strings.TrimSpace(string(result.Status)+" "+result.RuledOut))
}
