package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/plan"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/wire"
)

const (
	defaultMemory = 8 << 30
	batchTimeout  = time.Minute // so that one slow day does not hold up the rest
)

// A solver runs tasks as the flags ask, and reports each part as it ends.
type solver struct {
	*session
	plan.Plan
	days    []calendar.Date
	options runner.Options
	report  reporter
	runner  *runner.Runner

	failed bool // a part has, or something that should give exit code 1
}

// solving returns action, run on a solver for the days that are chosen or implied.
func (s *session) solving(action func(*solver, *cli.Context) error) cli.ActionFunc {
	return s.opened(func(c *cli.Context) error {
		days, err := s.writtenDays(c)
		if err != nil {
			return err
		}
		v, err := s.newSolver(c, days)
		if err != nil {
			return err
		}
		defer v.close()
		return action(v, c)
	})
}

// newSolver reads whichever flags the command has. The solver's
// fields can be changed until it first runs something. It must be closed.
func (s *session) newSolver(c *cli.Context, days []calendar.Date) (*solver, error) {
	if err := checkFlags(c, days); err != nil {
		return nil, err
	}
	v := &solver{
		session: s, days: days,
		Plan: plan.Plan{Workspace: s.ws, InputsDir: s.settings.InputsDir},
		options: runner.Options{
			Environ: settings.Scrub(os.Environ()), Prints: prints{s.console}, MaxMemory: defaultMemory, Debug: c.Bool("debug"),
		},
	}
	switch {
	case c.Bool("json"):
		v.report = jsonReporter{s.console}
	case c.Bool("quiet"):
		v.report = quietReporter{s.console}
	case len(days) > 1:
		v.report = &tableReporter{console: s.console}
	default:
		v.report = &dayReporter{console: s.console, ws: s.ws}
	}
	if len(days) > 1 {
		v.options.Timeout = batchTimeout
	}
	if err := errors.Join(v.readPart(c), v.readParams(c), v.readLimits(c)); err != nil {
		return nil, usageError{err}
	}
	return v, nil
}

// close forgets what was built, so that the next run sees the code as it is then.
func (v *solver) close() {
	if v.runner != nil {
		v.runner.Close()
		v.runner = nil
	}
}

// build reports whether a day compiles. If not, that is each part's result.
func (v *solver) build(ctx context.Context, date calendar.Date) bool {
	if ctx.Err() != nil {
		return false
	}
	if v.runner == nil {
		v.runner = runner.New(v.ws, v.days, v.options)
	}
	stop := v.tick("building " + date.String())
	err := v.runner.Build(ctx, date)
	if stop(); err != nil && ctx.Err() == nil {
		v.fail(date, err)
	}
	return err == nil
}

// fail reports that no part of a day could be run.
func (v *solver) fail(date calendar.Date, err error) {
	v.report.unable(&runner.Task{Date: date, Parts: v.Parts, Name: v.InputName(date)}, err)
	v.failed = true
}

// run solves a task of a day that build has passed.
func (v *solver) run(ctx context.Context, task *runner.Task) runner.Outcome {
	if ctx.Err() != nil {
		return runner.Outcome{}
	}
	if task.Err != nil {
		v.report.unable(task, task.Err)
		v.failed = true
		return runner.Outcome{Results: task.Fail(task.Err)}
	}
	v.report.begin(task)
	stop := func() {}
	outcome := v.runner.Run(ctx, task, runner.Observer{
		Started: func(part int) {
			stop()
			stop = v.tick(activity(task, part))
		},
		Ended: func(result runner.Result) {
			stop()
			v.report.result(result)
			if unread := result.Answer.Unread; unread != nil {
				v.warnf("part %d drew a picture whose letters are unknown: %v", result.Part, unread)
			}
		},
	})
	stop()
	for _, warning := range outcome.Warnings {
		v.warnf("%s: %s", task.Name, warning)
	}
	v.failed = v.failed || outcome.Failed()
	return outcome
}

func activity(task *runner.Task, part int) string {
	if part == wire.Measuring {
		return "measuring " + task.Date.String()
	}
	return fmt.Sprintf("running %s part %d", task.Date, part)
}

// examples returns the tasks for a day's examples, and says which are skipped.
func (v *solver) examples(date calendar.Date) []*runner.Task {
	tasks, blank := v.Examples(date)
	for _, name := range blank {
		v.hintf("skipped %s, which is not filled in yet", name)
	}
	return tasks
}

// pinsRead returns task, after reporting that its pinned answers could not be
// read. The answers are still worth having, but the command fails.
func (v *solver) pinsRead(task *runner.Task, err error) *runner.Task {
	if err != nil {
		v.warnf("%v", err)
		v.failed = true
	}
	return task
}

// verdict returns the command's error, once all is reported.
func (v *solver) verdict() error {
	if v.failed {
		return errFailed
	}
	return nil
}
