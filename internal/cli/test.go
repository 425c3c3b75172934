package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

func (s *session) testCommand() *cli.Command {
	return &cli.Command{
		Name: "test", Category: categorySolve,
		Usage:     "check examples and pinned answers",
		UsageText: "aoc test [YEAR [DAY]] [flags]",
		Description: about(`Checks each example against its .want file, and the input against its pinned
answers. A missing input is skipped, and nothing is downloaded.`,
			"aoc test 2023 17", "aoc test --all"),
		Flags:  slices.Concat(dateFlags(), []cli.Flag{allFlag(), partFlag(), debugFlag(), jsonFlag("part")}, limitFlags()),
		Action: s.opened(s.test),
	}
}

func (s *session) test(c *cli.Context) error {
	days, err := s.writtenDays(c)
	if named := c.Args().Present() || c.IsSet("year") || c.IsSet("day"); err != nil && named {
		return err
	} else if err != nil { // no written day is implied, as in a fresh clone in December
		days = s.ws.Days()
	}
	v, err := s.newSolver(c, days)
	if err != nil {
		return err
	}
	defer v.close()
	summary := testSummary{days: len(days)}
	for _, date := range days {
		if !v.build(c.Context, date) {
			summary.failed++
			continue
		}
		for _, task := range v.checks(date, &summary) {
			for _, result := range v.run(c.Context, task).Results {
				summary.add(result.Status)
			}
		}
	}
	if c.Err() != nil {
		return c.Err() // a summary would pass for that of a whole run
	}
	out := s.out
	if c.Bool("json") {
		out = s.err
	}
	paint := out.green
	if v.failed {
		paint = out.red
	}
	summary.explain(v)
	fmt.Fprintln(out, paint(summary.String()))
	return v.verdict()
}

// checks returns a day's examples, and its input for the parts that are pinned.
func (v *solver) checks(date calendar.Date, summary *testSummary) []*runner.Task {
	tasks, blank := v.Examples(date)
	summary.blank = append(summary.blank, blank...)
	if !v.HasInput(date) {
		summary.missing = append(summary.missing, date)
		return tasks
	}
	task, err := v.Input(date)
	if task.Err == nil {
		task.Err = err
	}
	if task.Err == nil {
		task.Parts = slices.DeleteFunc(slices.Clone(task.Parts), func(part int) bool { return task.Want.Answers[part-1] == "" })
	}
	if len(task.Parts) == 0 {
		summary.unpinned = append(summary.unpinned, date)
		return tasks
	}
	return append(tasks, task)
}

// A testSummary counts the parts that were run, and holds what was skipped.
type testSummary struct {
	days, passed, failed, unchecked, unsolved int

	blank             []string
	missing, unpinned []calendar.Date
}

func (t *testSummary) add(status runner.Status) {
	switch status {
	case runner.Correct:
		t.passed++
	case runner.Solved:
		t.unchecked++
	case runner.Unsolved:
		t.unsolved++
	default:
		t.failed++
	}
}

func (t *testSummary) explain(v *solver) {
	for _, name := range t.blank {
		v.hintf("skipped %s, which is not filled in yet", name)
	}
	skipped := func(days []calendar.Date, why string) {
		if len(days) == 1 {
			v.hintf("skipped %s: %s", v.InputName(days[0]), why)
		} else if len(days) > 1 {
			v.hintf("skipped the inputs of %d days: %s", len(days), why)
		}
	}
	skipped(t.missing, "missing (see aoc fetch)")
	skipped(t.unpinned, "no pinned answers (see aoc pin)")
}

func (t *testSummary) String() string {
	line := fmt.Appendf(nil, "%d passed, %d failed", t.passed, t.failed)
	skipped := len(t.blank) + len(t.missing) + len(t.unpinned)
	for i, n := range []int{t.unchecked, t.unsolved, skipped} {
		if n > 0 {
			line = fmt.Appendf(line, ", %d %s", n, []string{"unchecked", "unsolved", "skipped"}[i])
		}
	}
	return string(line) + " in " + plural(t.days, "day")
}
