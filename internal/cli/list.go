package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/plan"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

func (s *session) listCommand() *cli.Command {
	return &cli.Command{
		Name: "list", Category: categorySolve,
		Usage:       "show the days that are written",
		UsageText:   "aoc list [YEAR] [flags]",
		Description: about("Shows each day with its examples, its input and the parts that are pinned.", "aoc list", "aoc list 2023 --json"),
		Flags:       append(dateFlags(), allFlag(), jsonFlag("day")),
		Action:      s.opened(s.list),
	}
}

// A listing is what aoc list knows of a day. The fields are a promise to scripts.
type listing struct {
	Year     int    `json:"year"`
	Day      int    `json:"day"`
	Title    string `json:"title"`
	Examples int    `json:"examples"`
	HasInput bool   `json:"has_input"`
	Pinned   []int  `json:"pinned"`
}

func (s *session) list(c *cli.Context) error {
	chosen, err := s.chosen(c)
	if err != nil {
		return err
	}
	days := slices.DeleteFunc(s.ws.Days(), func(d calendar.Date) bool {
		return chosen.Year != 0 && d.Year != chosen.Year || chosen.Day != 0 && d.Day != chosen.Day
	})
	const layout = "%-7s  %s  %8s  %-5s  %s"
	if len(days) == 0 {
		s.hintf("no day is written; %s", s.howToStart(calendar.Date{Year: max(chosen.Year, calendar.FirstYear), Day: max(chosen.Day, 1)}))
	} else if !c.Bool("json") {
		fmt.Fprintln(s.out, s.out.faint(fmt.Sprintf(layout, "Day", runewidth.FillRight("Puzzle", 40), "Examples", "Input", "Pinned")))
	}
	for _, date := range days {
		l := s.listing(date)
		if c.Bool("json") {
			printJSON(s.out, l)
			continue
		}
		input, pinned := "-", "-"
		if l.HasInput {
			input = "yes"
		}
		if len(l.Pinned) > 0 {
			pinned = strings.Trim(fmt.Sprint(l.Pinned), "[]")
		}
		title := runewidth.FillRight(runewidth.Truncate(l.Title, 40, "…"), 40)
		fmt.Fprintf(s.out, layout+"\n", date, title, fmt.Sprint(l.Examples), input, pinned)
	}
	return nil
}

func (s *session) listing(date calendar.Date) listing {
	p := plan.Plan{Workspace: s.ws, InputsDir: s.settings.InputsDir, Parts: []int{1, 2}}
	examples, _ := p.Examples(date)
	l := listing{Year: date.Year, Day: date.Day, Title: s.ws.Title(date), Examples: len(examples), HasInput: p.HasInput(date), Pinned: []int{}}
	task, err := p.Input(date)
	if err != nil {
		s.warnf("%v", err)
	}
	for i, answer := range task.Want.Answers {
		if answer != "" {
			l.Pinned = append(l.Pinned, i+1)
		}
	}
	return l
}
