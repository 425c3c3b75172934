package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/benchlog"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/wire"
)

func (s *session) benchCommand() *cli.Command {
	return &cli.Command{
		Name: "bench", Category: categorySolve,
		Usage:     "measure how long days take",
		UsageText: "aoc bench [YEAR [DAY]] [flags]",
		Description: about(`Times a day from the text in memory to both answers, on a fresh Solution each
time, until the median is steady. Every repeat's answers are checked.`,
			"aoc bench 2023 17", "aoc bench --all --markdown", "aoc bench 2023 17 --cpuprofile cpu.pprof"),
		Flags: slices.Concat(dateFlags(), []cli.Flag{
			allFlag(), partFlag(), exampleFlag(), inputFlag(), paramFlag(), offlineFlag(),
			jsonFlag("day"), on("markdown", "print a table for a README"),
			&cli.StringFlag{Name: "cpuprofile", Usage: "write a CPU profile to `FILE`", TakesFile: true},
			&cli.StringFlag{Name: "memprofile", Usage: "write a profile of allocations to `FILE`", TakesFile: true},
		}, limitFlags()),
		Action: s.solving((*solver).bench),
	}
}

// A measurement is one day's benchmark.
type measurement struct {
	benchlog.Mark
	task     *runner.Task
	title    string
	answered []runner.Result
	timing   wire.Timing
	previous benchlog.Mark // zero if there is none
}

func (v *solver) bench(c *cli.Context) error {
	v.report, v.options.Bench = failureReporter{quietReporter{v.console}}, true
	var err error
	if v.options.CPUProfile, err = profilePath(c, "cpuprofile"); err != nil {
		return err
	}
	if v.options.MemProfile, err = profilePath(c, "memprofile"); err != nil {
		return err
	}

	var all []measurement
	var lacking []calendar.Date
	for _, date := range v.days {
		if m, ok := v.measure(c, date); ok {
			if all = append(all, m); c.Bool("json") {
				printJSON(v.out, m.json())
			}
			if m.task.Example != "" && !c.Bool("example") {
				lacking = append(lacking, date)
			}
		}
	}
	switch {
	case c.Bool("json") || len(all) == 0:
	case c.Bool("markdown"):
		printMarkdown(v.out, all)
	case len(v.days) == 1:
		printMeasurement(v.out, all[0])
	default:
		printBars(v.out, all)
	}
	v.explainExamples(lacking, len(v.days))
	for _, flag := range []string{"cpuprofile", "memprofile"} {
		if c.IsSet(flag) && len(all) > 0 {
			v.hintf("to read the profile: go tool pprof -top %s", c.String(flag))
		}
	}
	return v.verdict()
}

func profilePath(c *cli.Context, flag string) (string, error) {
	if !c.IsSet(flag) {
		return "", nil
	}
	if err := checkOutputFile(flag, c.String(flag)); err != nil {
		return "", err
	}
	return filepath.Abs(c.String(flag))
}

// checkOutputFile finds a hopeless path before the work is done, not after.
func checkOutputFile(flag, path string) error {
	if info, err := os.Stat(path); path == "" || err == nil && info.IsDir() {
		return usagef("--%s: %q is not a file's name", flag, path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("--%s: there is no folder %s; make it, or choose another", flag, filepath.Dir(path))
	}
	return nil
}

// measure benchmarks a day on its input, or else its first example. If it cannot,
// it has said why.
func (v *solver) measure(c *cli.Context, date calendar.Date) (m measurement, ok bool) {
	if !v.build(c.Context, date) {
		return m, false
	}
	tasks := v.choose(c, date)
	if len(tasks) == 0 {
		return m, false
	}
	outcome := v.run(c.Context, tasks[0])
	if outcome.BenchErr != nil {
		v.fail(date, fmt.Errorf("%s: %w", date, outcome.BenchErr))
	}
	if outcome.Failed() || outcome.Timing.Repeats == 0 {
		return m, false
	}
	m = measurement{Mark: benchlog.MarkOf(outcome.Timing), task: tasks[0], title: v.ws.Title(date), timing: outcome.Timing}
	var parts []int
	for _, result := range outcome.Results {
		if result.Answered() {
			m.answered, parts = append(m.answered, result), append(parts, result.Part)
		}
	}
	var err error
	if m.previous, err = benchlog.Swap(v.InputsDir, m.task, parts, m.Mark); err != nil {
		v.warnf("%v", err)
	}
	return m, true
}
