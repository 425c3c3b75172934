package cli

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace"
)

// choose returns what to run for a day that compiles: --input, the examples if
// asked for, the input, or the examples for want of one. If there is nothing, it
// has said so.
func (v *solver) choose(c *cli.Context, date calendar.Date) []*runner.Task {
	switch name := c.String("input"); {
	case name == "-":
		return v.fromStdin(c.Context, date)
	case name != "":
		return []*runner.Task{v.pinsRead(v.File(date, name, name))}
	case c.Bool("example"):
		tasks := v.examples(date)
		if len(tasks) == 0 {
			v.nothingToRun(c.Context, date, fmt.Errorf("%s has no example to run; put one in %s/1.txt, and name the part in 1.want",
				date, workspace.ExamplesDir(date)))
		}
		return tasks
	}
	if !v.HasInput(date) {
		if err := v.downloadMissing(c, date); err != nil {
			v.fail(date, err)
			return nil
		}
	}
	if v.HasInput(date) {
		return []*runner.Task{v.pinsRead(v.Input(date))}
	}
	if c.Bool("quiet") { // where an example's answer could not be labelled
		v.fail(date, v.noInput(date))
		return nil
	}
	tasks := v.examples(date)
	if len(tasks) == 0 {
		v.nothingToRun(c.Context, date, v.noInput(date))
	}
	return tasks
}

func (v *solver) fromStdin(ctx context.Context, date calendar.Date) []*runner.Task {
	read := make(chan *runner.Task, 1)
	var err error
	go func() {
		var task *runner.Task
		task, err = v.Stream(date, "-", v.stdin)
		read <- task
	}()
	select {
	case task := <-read:
		return []*runner.Task{v.pinsRead(task, err)}
	case <-ctx.Done():
		return nil
	}
}

// nothingToRun reports a day without input as unsolved if it is as new, and as
// failed if it has a solution that wanted running.
func (v *solver) nothingToRun(ctx context.Context, date calendar.Date, why error) {
	if !v.runner.Blank(ctx, date, v.Parts) {
		v.fail(date, why)
		return
	}
	task := &runner.Task{Date: date, Parts: v.Parts, Name: v.InputName(date)}
	v.report.begin(task)
	for _, part := range v.Parts {
		v.report.result(runner.Result{Task: task, Part: part, Status: runner.Unsolved})
	}
	v.hintf("%v", why)
}

func (v *solver) noInput(date calendar.Date) error {
	return fmt.Errorf("there is no %s; save your input there, or %s", v.InputName(date), v.howToFetch(spelled(date)))
}

func (s *session) howToFetch(what string) string {
	if s.settings.HasToken() {
		return "run aoc fetch " + what
	}
	return "set AOC_SESSION and run aoc fetch " + what
}

// explainExamples says which of some days ran on examples for want of an input.
func (v *solver) explainExamples(lacking []calendar.Date, days int) {
	if len(lacking) == 1 {
		v.warnf("those are answers to examples, as %v", v.noInput(lacking[0]))
	} else if len(lacking) > 1 {
		v.warnf("%d of %d days ran on examples, as they have no input; save inputs like %s, or %s",
			len(lacking), days, v.InputName(lacking[0]), v.howToFetch("YEAR"))
	}
}
