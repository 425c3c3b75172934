package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/app/solve"
)

func (s *session) pinCommand() *cli.Command {
	return &cli.Command{
		Name: "pin", Category: categorySolve,
		Usage:     "record the current answers, to check later runs against",
		UsageText: "aoc pin [YEAR [DAY]] [flags]",
		Description: about(`Solves the input and records its answers. From then on, run and test mark each
answer to that input as correct or wrong.`,
			"aoc pin 2023 17", "aoc pin 2023 17 --part 2 --force"),
		Flags: slices.Concat(dateFlags(), []cli.Flag{allFlag(), partFlag(), on("force", "replace a pinned answer that differs", "f")}, limitFlags()),
		Action: s.solving(choose.Choice.Written, func(c *cli.Context, o solve.Options) error {
			return solve.New(s.env, o, nil).Pin(c.Context, c.Bool("force"))
		}),
	}
}
