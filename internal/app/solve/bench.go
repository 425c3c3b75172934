package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/wire"
)

// A Measurement is one day's benchmark.
type Measurement struct {
	inputs.Mark
	Task     *runner.Task
	Title    string
	Answered []runner.Result
	Timing   wire.Timing
	Previous inputs.Mark // zero if there is none
}

// Measure times each day on its input, or else on its first example. After each
// measurement, and once more when they are all made, show is given those so far.
func (s *Solver) Measure(ctx context.Context, show func(all []Measurement, done bool)) error {
	defer s.Close()
	var all []Measurement
	s.Bench = true
	for _, date := range s.Days {
		tasks := s.prepare(ctx, date)
		if len(tasks) == 0 {
			continue
		}
		outcome := s.run(ctx, tasks[0])
		if outcome.BenchErr != nil {
			s.fail(date, fmt.Errorf("%s: %w", date, outcome.BenchErr))
		}
		if !outcome.Failed() && outcome.Timing.Repeats > 0 {
			all = append(all, s.record(tasks[0], outcome))
			show(all, false)
		}
	}
	if len(all) > 0 {
		show(all, true)
		for _, profile := range slices.DeleteFunc([]string{s.CPUProfile, s.MemProfile}, func(path string) bool { return path == "" }) {
			s.env.Hintf("to read the profile: go tool pprof -top %s", profile)
		}
	}
	s.explainExamples()
	return s.verdict()
}

// record stores a benchmark, to compare the next with.
func (s *Solver) record(task *runner.Task, outcome runner.Outcome) Measurement {
	t := outcome.Timing
	m := Measurement{Mark: inputs.Mark{Median: max(t.Median, 1), Spread: (t.High - t.Low) / 2}, Task: task, Title: s.env.Workspace.Title(task.Date), Timing: t}
	var parts []int
	for _, result := range outcome.Results {
		if result.Answered() {
			m.Answered, parts = append(m.Answered, result), append(parts, result.Part)
		}
	}
	var err error
	if m.Previous, err = s.env.Inputs().Day(task.Date).SwapMark(task.Text, parts, task.Want, m.Mark); err != nil {
		s.env.Warnf("%v", err)
	}
	return m
}
