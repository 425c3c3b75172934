package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/app/fetch"
)

func (s *session) fetchCommand() *cli.Command {
	return &cli.Command{
		Name: "fetch", Aliases: []string{"download"}, Category: categorySite,
		Usage:     "download the input of a day, or of a year",
		UsageText: "aoc fetch [YEAR [DAY]] [flags]",
		Description: about(`Stores inputs/YYYY/dayDD.txt, unless it is there already. A year alone fetches
what is unlocked and missing. It needs a session token: see .env.example.`,
			"aoc fetch 2023 17", "aoc fetch 2023", "aoc fetch --all", "aoc fetch --wait"),
		Flags: append(dateFlags(), allFlag(), on("force", "download again what is stored", "f"), on("wait", "count down to the unlock, then download")),
		Action: s.choosing(func(c *cli.Context, chosen choose.Choice) error {
			return fetch.Fetch(c.Context, s.env, chosen, fetch.Options{All: c.Bool("all"), Force: c.Bool("force"), Wait: c.Bool("wait")})
		}),
	}
}
