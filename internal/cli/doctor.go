package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/doctor"
)

func (s *session) doctorCommand() *cli.Command {
	return &cli.Command{
		Name: "doctor", Category: categorySetup,
		Usage:     "check the set-up, and say how to mend it",
		UsageText: "aoc doctor [flags]",
		Description: about(`Checks the Go toolchain, the workspace, the token, the clock, and that git would
publish neither a token nor an input.
The exit code is 1 if there is a problem.`,
			"aoc doctor", "aoc doctor --offline"),
		Flags: []cli.Flag{offlineFlag()},
		Action: func(c *cli.Context) error {
			if c.Args().Present() {
				return app.Usagef("aoc doctor takes no argument; see aoc help doctor")
			}
			return doctor.Examine(c.Context, s.env, c.Bool("offline"), s.view.Finding)
		},
	}
}
