package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/app/status"
)

func (s *session) statusCommand() *cli.Command {
	return &cli.Command{
		Name: "status", Category: categorySite,
		Usage:     "show which days are written, pinned and starred",
		UsageText: "aoc status [YEAR] [flags]",
		Description: about("Shows a calendar of all years, or one in detail. Only --sync makes requests.",
			"aoc status", "aoc status 2023 --sync"),
		Flags: []cli.Flag{dateFlags()[0], on("sync", "read the stars from the site's calendar first")},
		Action: s.choosing(func(c *cli.Context, chosen choose.Choice) (err error) {
			if chosen.Day != 0 {
				return app.Usagef("aoc status takes a year but no day, as in aoc status %d", chosen.Year)
			}
			if c.Bool("sync") { // if this fails, what is stored is worth showing all the same
				err = status.Sync(c.Context, s.env, chosen.Year)
			}
			s.view.Years(status.Years(s.env, chosen.Year), c.Bool("sync"))
			return err
		}),
	}
}
