package cli

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace/watch"
)

func (s *session) watchCommand() *cli.Command {
	return &cli.Command{
		Name: "watch", Category: categorySolve,
		Usage:     "re-run a day on every save",
		UsageText: "aoc watch [YEAR DAY] [flags]",
		Description: about(`Runs the examples, then the input unless one failed, whenever the day, its
examples, its input or what it imports change. A save cancels the run.`,
			"aoc watch 2023 17", "aoc watch 2023 17 --part 2 --debug"),
		Flags: slices.Concat(dateFlags(), []cli.Flag{
			partFlag(), on("example", "run only the examples", "e"),
			&cli.StringFlag{Name: "input", Aliases: []string{"i"}, Usage: "read the input from `FILE`", TakesFile: true},
			paramFlag(), debugFlag(), jsonFlag("part"), offlineFlag(),
		}, limitFlags()),
		Action: s.opened(s.watch),
	}
}

func (s *session) watch(c *cli.Context) error {
	date, err := s.oneDay(c)
	if err != nil {
		return err
	}
	if c.String("input") == "-" {
		return usagef("stdin cannot be watched; give --input a file")
	}
	if err := s.needWorkspace(c); err != nil {
		return err
	}
	if err := s.needSolution(date); err != nil {
		return err
	}
	v, err := s.newSolver(c, []calendar.Date{date})
	if err != nil {
		return err
	}
	input := v.InputPath(date)
	if c.IsSet("input") {
		if input, err = filepath.Abs(c.String("input")); err != nil {
			return err
		}
	} else if !v.HasInput(date) && !c.Bool("example") {
		if err := s.downloadMissing(c, date); err != nil {
			s.warnf("%v", err)
		}
	}
	watcher, err := watch.New(watch.Day(s.ws, date, input))
	if err != nil {
		return err
	}
	defer watcher.Close()
	for {
		ctx, cancel := context.WithCancel(c.Context)
		var round sync.WaitGroup
		round.Go(func() { v.watchRound(ctx, c, date) })
		err := watcher.Wait(c.Context)
		cancel()
		if round.Wait(); err != nil {
			return err
		}
		width, _ := s.err.size()
		s.hintf("\n── %s %s", s.clock.Now().Format("15:04:05"), strings.Repeat("─", max(0, min(width, 60)-12)))
	}
}

// watchRound runs a day once, unless ctx ends first.
func (v *solver) watchRound(ctx context.Context, c *cli.Context, date calendar.Date) {
	defer func() {
		if v.close(); ctx.Err() == nil {
			v.hintf("watching %s for changes; Ctrl-C stops", date)
		}
	}()
	if err := v.needSolution(date); err != nil {
		v.fail(date, err)
		return
	}
	if v.failed = false; !v.build(ctx, date) {
		return
	}
	for _, task := range v.examples(date) {
		v.run(ctx, task)
	}
	switch name := c.String("input"); {
	case ctx.Err() != nil || c.Bool("example"):
	case v.failed:
		v.hintf("skipped the input, as an example failed")
	case name != "":
		v.run(ctx, v.pinsRead(v.File(date, name, name)))
	case v.HasInput(date):
		v.run(ctx, v.pinsRead(v.Input(date)))
	default:
		v.hintf("%v", v.noInput(date))
	}
}
