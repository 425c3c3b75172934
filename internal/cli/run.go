package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/calendar"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/workspace"
)

func (s *session) runCommand() *cli.Command {
	return &cli.Command{
		Name: "run", Aliases: []string{"solve"}, Category: categorySolve,
		Usage:     "solve a day, a year or everything",
		UsageText: "aoc run [YEAR [DAY]] [flags]",
		Description: about(`Solves inputs/YYYY/dayDD.txt, downloading it first if there is a token. With no
input to be had, it runs the day's examples and says so.`,
			"aoc run 2023 17", "aoc run 2023 17 --example --part 2", "aoc run 2022 24 --show", "aoc run --all"),
		Flags: slices.Concat(dateFlags(), []cli.Flag{
			allFlag(), partFlag(), exampleFlag(), inputFlag(), paramFlag(), debugFlag(),
			on("quiet", "print the bare answers", "q"), jsonFlag("part"), offlineFlag(),
			on("submit", "send the first answer not yet accepted"),
		}, limitFlags(), pictureFlags()),
		Action: s.opened(s.run),
	}
}

func exampleFlag() cli.Flag { return on("example", "use the examples, not the input", "e") }
func offlineFlag() cli.Flag { return on("offline", "make no request to the site") }

func jsonFlag(each string) cli.Flag { return on("json", "print a line of JSON for each "+each) }

func inputFlag() cli.Flag {
	return &cli.StringFlag{Name: "input", Aliases: []string{"i"}, Usage: "read the input from `FILE`; - is stdin", TakesFile: true}
}

func (s *session) run(c *cli.Context) error {
	days, err := s.writtenDays(c)
	if err != nil {
		return err
	}
	if err := checkRunFlags(c, days); err != nil {
		return err
	}
	v, err := s.newSolver(c, days)
	if err != nil {
		return err
	}
	defer v.close()
	if c.Bool("submit") {
		return v.runAndSubmit(c, days[0])
	}
	v.options.Draw = wantsPictures(c)
	var results []runner.Result
	var lacking []calendar.Date
	for _, date := range days {
		if c.Err() != nil || !v.build(c.Context, date) {
			continue
		}
		tasks := v.choose(c, date)
		if len(tasks) > 0 && tasks[0].Example != "" && !c.Bool("example") {
			lacking = append(lacking, date)
		}
		for _, task := range tasks {
			if c.Err() == nil {
				results = append(results, v.run(c.Context, task).Results...)
			}
		}
	}
	v.report.finish()
	v.explainExamples(lacking, len(days))
	if v.options.Draw && c.Err() == nil && len(results) > 0 {
		if err := s.showPictures(c, results); err != nil {
			return err
		}
	}
	return v.verdict()
}

func checkRunFlags(c *cli.Context, days []calendar.Date) error {
	for _, flag := range []string{"input", "submit", "show", "render"} {
		if c.IsSet(flag) && len(days) != 1 {
			return usagef("--%s is for one day; give a year and a day", flag)
		}
	}
	for _, pair := range [][2]string{
		{"example", "input"}, {"show", "json"}, {"show", "quiet"}, {"json", "markdown"},
		{"submit", "example"}, {"submit", "input"}, {"submit", "param"}, {"submit", "offline"}, {"submit", "show"}, {"submit", "render"},
	} {
		if c.IsSet(pair[0]) && c.IsSet(pair[1]) {
			return usagef("--%s does not go with --%s; drop one of them", pair[0], pair[1])
		}
	}
	if c.IsSet("input") && c.String("input") == "" {
		return usagef("--input is empty; give it a file, or - for stdin")
	}
	return checkPictureFlags(c)
}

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
			v.nothingToRun(c.Context, date, fmt.Errorf("%s has no example to run; put one in %s/examples/1.txt, and name the part in 1.want",
				date, workspace.DayDir(date)))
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
