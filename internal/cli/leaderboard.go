package cli

import (
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/status"
	"github.com/aoc/aoc/internal/site/leaderboard"
)

func (s *session) leaderboardCommand() *cli.Command {
	return &cli.Command{
		Name: "leaderboard", Category: categorySite,
		Usage:     "show a private leaderboard",
		UsageText: "aoc leaderboard ID [flags]",
		Description: about(`Shows ranks, scores and stars, or with --day the solve times. ID is the number
in the board's address. The site is asked at most every 15 minutes.`,
			"aoc leaderboard 123456", "aoc leaderboard 123456 --year 2023 --day 17"),
		Flags: append(dateFlags(),
			text("view-key", "the `KEY` in a read-only link; needs no token"),
			on("json", "print the board as one JSON object")),
		Action: s.opened(s.leaderboard),
	}
}

// leaderboard never repeats its argument in an error, as that may be a pasted link
// or a code for joining, and so a secret.
func (s *session) leaderboard(c *cli.Context) error {
	id, err := strconv.ParseUint(c.Args().First(), 10, 64)
	if err != nil || c.NArg() != 1 {
		return app.Usagef("give one ID, the number in the board's address, as in aoc leaderboard 123456 --year 2023")
	}
	chosen, _, err := s.readChoice(c, nil)
	if err != nil {
		return err
	}
	query := leaderboard.Query{Year: chosen.ImpliedYear(), ID: id, ViewKey: strings.TrimSpace(c.String("view-key"))}
	board, err := status.Board(c.Context, s.env, query, chosen.Day)
	if err == nil {
		s.view.Board(id, board, chosen.Day, c.Bool("json"), s.env.Clock.Now())
	}
	return err
}
