package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace/scaffold"
)

func (s *session) newCommand() *cli.Command {
	return &cli.Command{
		Name: "new", Aliases: []string{"scaffold"}, Category: categorySolve,
		Usage:     "start a day from a template",
		UsageText: "aoc new [YEAR DAY] [flags]",
		Description: about(`Makes solutions/YYYY/dayDD, for today's puzzle if no day is given. With a token,
it also downloads the input and takes an example from the puzzle.`,
			"aoc new 2024 1", "aoc new 2024 6 --template grid", "aoc new --wait"),
		Flags: append(dateFlags(),
			&cli.StringFlag{
				Name: "template", Aliases: []string{"t"}, Value: scaffold.DefaultTemplate,
				Usage: "`NAME`: default, grid, search or your own", DefaultText: "default",
			},
			on("wait", "count down to the unlock, then download"), offlineFlag()),
		Action: s.opened(s.new),
	}
}

func (s *session) new(c *cli.Context) error {
	date, err := s.dayToStart(c)
	if err != nil {
		return err
	}
	template, templates := c.String("template"), scaffold.Templates(s.ws, s.embedded)
	if !slices.Contains(templates, template) {
		return usagef("there is no template %q; choose from %s, or add templates/NAME/solution.go.tmpl", template, strings.Join(templates, ", "))
	}
	if err := checkFlags(c, nil); err != nil {
		return err
	}
	if err := s.needWorkspace(c); err != nil {
		return err
	}
	if err := scaffold.CheckFree(s.ws, date); err != nil {
		return err
	}
	made, err := scaffold.Day(s.ws, s.embedded, date, template, s.puzzleTitle(c, date))
	if err != nil {
		return err
	}
	for _, name := range made {
		fmt.Fprintln(s.out, s.out.green("created"), name)
	}
	s.mendIndex()
	if err := s.downloadForNew(c, date); err != nil {
		return fmt.Errorf("%w\nthe day is made all the same; for its input, run aoc fetch %s", err, spelled(date))
	}
	s.fillExamples(c, date)
	s.hintf("next: edit solution.go and examples/, with aoc watch %s running", spelled(date))
	return nil
}

// dayToStart returns the day that is chosen, or else today's.
func (s *session) dayToStart(c *cli.Context) (calendar.Date, error) {
	date, err := s.chosen(c)
	if err != nil || date.Year != 0 {
		return s.oneDay(c)
	}
	if date, ok := s.comingOrToday(c.Bool("wait")); ok {
		return date, nil
	}
	return date, usagef("there is no puzzle today; choose a day, as in aoc new %d 1", calendar.LatestYear(s.clock.Now()))
}

// comingOrToday returns today's puzzle. If the user would wait, it is the next
// one instead, unless today's has only just unlocked.
func (s *session) comingOrToday(wait bool) (calendar.Date, bool) {
	now := s.clock.Now()
	today, ok := calendar.Today(now)
	if !wait || ok && now.Sub(today.Unlock()) < time.Hour {
		return today, ok
	}
	if next, coming := calendar.Today(now.Add(24 * time.Hour)); coming {
		return next, true
	}
	return today, ok
}
