package solve

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/runner"
)

const (
	// firstPartPatience is how long part 1 may hold up the answer to part 2.
	firstPartPatience = time.Minute
	// worthRepeating is the time within which part 2 is cheap to run again alone.
	worthRepeating = 5 * time.Second
)

// Answer solves one part of the first day's stored input, for sending to the site.
// The result has no answer if the part gave none. Part 2 runs after part 1 if
// Options.Parts has both, so that its answer is the one that [Solver.Run] shows;
// doubt says why that answer should not be trusted, if so.
func (s *Solver) Answer(ctx context.Context, part int) (result runner.Result, doubt string, err error) {
	if s.purpose = sending; !s.build(ctx, s.Days[0]) {
		return result, "", app.ErrFailed
	}
	task, err := s.input(ctx, s.Days[0])
	if err != nil {
		return result, "", fmt.Errorf("not sent: %w", err)
	}
	task.Want.Answers = [2]string{} // the site is the judge, not a pin
	if task.Parts = []int{part}; part == 1 || !slices.Contains(s.Parts, 1) || task.Err != nil {
		return last(s.run(ctx, task)), "", ctx.Err()
	}
	if result = s.afterPart1(ctx, *task); result.Part != 2 {
		doubt = fmt.Sprintf("part 1 did not end in %s, so aoc run may show another answer to part 2 (aoc run --part 2 --submit leaves part 1 out)", human.Span(firstPartPatience))
		return last(s.run(ctx, task)), doubt, ctx.Err()
	}
	return result, s.doubtAlone(ctx, result), ctx.Err()
}

// doubtAlone runs a quick part 2 again, without part 1. It says so if the answer differs.
func (s *Solver) doubtAlone(ctx context.Context, r runner.Result) string {
	if !r.Answered() || r.Elapsed >= worthRepeating {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, 3*worthRepeating) // alone, part 2 might never end
	defer cancel()
	task := *r.Task
	task.Parts = []int{2}
	if alone := last(s.runWith(ctx, &task, silence{Complaints(s.env)})); alone.Answered() && !alone.Answer.Is(r.Answer.Text) {
		return fmt.Sprintf("part 2 gives %s after part 1, as aoc run shows, but %s on its own, so it is unstable or uses what part 1 left behind (see aoc diagnose)",
			r.Answer.Text, alone.Answer.Text)
	}
	return ""
}

// afterPart1 runs both parts and reports only the second, unless the first is too slow.
func (s *Solver) afterPart1(ctx context.Context, task runner.Task) runner.Result {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	timer := time.AfterFunc(max(firstPartPatience, 2*s.Timeout), giveUp)
	defer timer.Stop()
	task.Parts = []int{1, 2}
	return last(s.runWith(ctx, &task, secondPart{s.report, timer}))
}

// FailedExample says how a part fails the first example that it does, or returns "".
func (s *Solver) FailedExample(ctx context.Context, part int) string {
	defer func(parts []int) { s.Parts = parts }(s.Parts)
	s.Parts = []int{part}
	tasks, _ := s.examples(s.Days[0])
	for _, task := range tasks {
		if s.runWith(ctx, task, Complaints(s.env)).Failed() {
			return fmt.Sprintf("part %d fails an example (%s)", part, task.Place())
		}
	}
	return ""
}

func (s *Solver) runWith(ctx context.Context, task *runner.Task, report Reporter) runner.Outcome {
	defer func(shown Reporter) { s.report = shown }(s.report)
	s.report = report
	return s.run(ctx, task)
}

func last(outcome runner.Outcome) runner.Result {
	if len(outcome.Results) == 0 {
		return runner.Result{}
	}
	return outcome.Results[len(outcome.Results)-1]
}

// secondPart passes on the result of part 2, and stops a timer at that of part 1.
type secondPart struct {
	Reporter
	timer *time.Timer
}

func (p secondPart) Result(r runner.Result) {
	if p.timer.Stop(); r.Part == 2 {
		p.Reporter.Result(r)
	}
}

// silence passes on no result.
type silence struct{ Reporter }

func (silence) Result(runner.Result) {}
