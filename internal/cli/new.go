package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/app/start"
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
		Action: s.choosing(func(c *cli.Context, chosen choose.Choice) error {
			return start.Day(c.Context, s.env, chosen, start.DayOptions{Template: c.String("template"), Wait: c.Bool("wait"), Offline: c.Bool("offline")})
		}),
	}
}
