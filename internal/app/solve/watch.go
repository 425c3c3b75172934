package solve

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace/watch"
)

// Watch runs one day now and after every change, telling changed of each, until
// ctx ends.
func (s *Solver) Watch(ctx context.Context, changed func()) error {
	date := s.Days[0]
	input, err := filepath.Abs(cmp.Or(s.Input, s.env.Inputs().Day(date).Path()))
	if err := cmp.Or(err, s.env.NeedWorkspace("watch"), s.env.NeedSolution(date)); err != nil {
		return err
	}
	if s.Input == "" && !s.Examples && !s.Offline {
		if err := s.downloads.Ensure(ctx, s.env, date); err != nil {
			s.env.Warnf("%v", err)
		}
	}
	var settling sync.WaitGroup
	settling.Go(func() { s.env.Settle(ctx) }) // a watch ends only when it is interrupted
	defer settling.Wait()
	s.warnOfStrays()
	s.Offline = true // a save is no reason to ask again
	watcher, err := watch.New(watch.Day(s.env.Workspace, date, input))
	if err != nil {
		return err
	}
	defer watcher.Close()
	for {
		roundCtx, cancel := context.WithCancel(ctx)
		var round sync.WaitGroup
		round.Go(func() {
			s.round(roundCtx, date)
			if s.Close(); roundCtx.Err() == nil {
				s.env.Hintf("watching %s for changes; Ctrl-C stops", date)
			}
		})
		err := watcher.Wait(ctx)
		cancel()
		if round.Wait(); err != nil {
			return err
		}
		changed()
	}
}

// round runs a day's examples, and then its input. A failure in part 2 holds back
// only that part, and one in part 1 holds back both.
func (s *Solver) round(ctx context.Context, date calendar.Date) {
	if err := s.env.NeedSolution(date); err != nil {
		s.fail(date, err)
		return
	}
	if !s.build(ctx, date) {
		return
	}
	passing := slices.Clone(s.Parts)
	tasks, _ := s.examples(date)
	for _, task := range tasks {
		if tried := s.try(ctx, task); tried.fails(1) {
			passing = nil
		} else {
			passing = slices.DeleteFunc(passing, tried.fails)
		}
	}
	if ctx.Err() != nil || s.Examples {
		return
	}
	if len(passing) == 0 {
		s.env.Hintf("skipped the input, as an example failed")
		return
	}
	task, err := s.input(ctx, date)
	if err != nil {
		s.env.Hintf("%v", err)
		return
	}
	task.Parts = passing
	if s.try(ctx, task); len(passing) < len(s.Parts) && ctx.Err() == nil {
		s.env.Hintf("skipped part 2 of the input, as an example failed it")
	}
}
