package solve

import (
	"cmp"
	"context"
	"slices"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// A Tally counts the parts that a test ran, by status, and what it skipped.
type Tally struct {
	Parts         map[runner.Status]int
	Days, Skipped int
}

// Test checks each day's examples, and its input for the parts that are pinned.
// It downloads nothing, and has show present the tally of a whole run.
func (s *Solver) Test(ctx context.Context, show func(t Tally, failed bool)) error {
	defer s.Close()
	tally := Tally{Parts: map[runner.Status]int{}, Days: len(s.Days)}
	var missing, unpinned []calendar.Date
	s.Offline, s.purpose, s.Variant = true, testing, cmp.Or(s.Variant, AllVariants)
	s.warnOfStrays()
	for _, date := range s.Days {
		if !s.build(ctx, date) {
			tally.Parts[runner.Error]++
			continue
		} else if !s.hasVariant(ctx, date) {
			tally.Days--
			continue
		}
		tasks, blank := s.examples(date)
		tally.Skipped += blank
		if !s.Examples {
			if task, err := s.input(ctx, date); err != nil {
				missing = append(missing, date)
			} else if task.Parts = pinnedParts(task); len(task.Parts) == 0 {
				unpinned = append(unpinned, date)
			} else {
				tasks = append(tasks, task)
			}
		}
		for _, task := range tasks {
			tally.add(s.try(ctx, task))
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	skipped := func(days []calendar.Date, why string) {
		if tally.Skipped += len(days); len(days) == 1 {
			s.env.Hintf("skipped %s: %s", s.env.InputName(days[0]), why)
		} else if len(days) > 1 {
			s.env.Hintf("skipped the inputs of %d days: %s", len(days), why)
		}
	}
	skipped(missing, "missing (see aoc fetch)")
	skipped(unpinned, "no pinned answers (see aoc pin)")
	show(tally, s.failed)
	return s.verdict()
}

// pinnedParts returns the parts of a task that there is something to say about.
func pinnedParts(task *runner.Task) []int {
	return slices.DeleteFunc(slices.Clone(task.Parts), func(part int) bool { return task.Err == nil && task.Want.Answers[part-1] == "" })
}

func (t *Tally) add(tried trial) {
	for _, result := range tried.results() {
		switch {
		case result.NoPuzzle():
		case result.Status == runner.Solved && slices.Contains(tried.disputed, result.Part):
			t.Parts[runner.Wrong]++
		default:
			t.Parts[result.Status]++
		}
	}
}
