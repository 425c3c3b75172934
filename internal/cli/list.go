package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/app/status"
)

func (s *session) listCommand() *cli.Command {
	return &cli.Command{
		Name: "list", Category: categorySolve,
		Usage:       "show the days that are written",
		UsageText:   "aoc list [YEAR] [flags]",
		Description: about("Shows each day with its examples, its input and the parts that are pinned.", "aoc list", "aoc list 2023 --json"),
		Flags:       append(dateFlags(), allFlag(), jsonFlag("day")),
		Action: s.choosing(func(c *cli.Context, chosen choose.Choice) error {
			s.view.List(status.List(s.env, chosen), c.Bool("json"))
			return nil
		}),
	}
}
