package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/readme"
)

func (s *session) readmeCommand() *cli.Command {
	return &cli.Command{
		Name: "readme", Category: categorySetup,
		Usage:     "put your stars and times in README.md",
		UsageText: "aoc readme [FILE]",
		Description: about(`Writes a calendar and a table of your days between <!-- aoc:begin --> and
<!-- aoc:end -->, which it adds if the page has neither. It makes no request,
and shows no answer or input.`,
			"aoc readme", "aoc readme docs/days.md"),
		Action: s.opened(func(c *cli.Context) error {
			if c.NArg() > 1 {
				return app.Usagef("%q is one argument too many; see aoc help readme", c.Args().Get(1))
			}
			return readme.Update(s.env, c.Args().First())
		}),
	}
}
