package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/doctor"
)

func (s *session) doctorCommand() *cli.Command {
	return &cli.Command{
		Name: "doctor", Category: categorySetup,
		Usage:     "check the set-up, and say how to mend it",
		UsageText: "aoc doctor [flags]",
		Description: about(`Checks the Go toolchain, the workspace, the token, the clock, and that git would
publish neither .env nor an input. The exit code is 1 if there is a problem.`,
			"aoc doctor", "aoc doctor --offline"),
		Flags:  []cli.Flag{offlineFlag()},
		Action: s.doctor,
	}
}

func (s *session) doctor(c *cli.Context) error {
	if c.Args().Present() {
		return usagef("aoc doctor takes no argument; see aoc help doctor")
	}
	setup := doctor.Setup{Environ: os.Environ(), Offline: c.Bool("offline"), Client: s.siteOptions()}
	setup.Fault = s.open() // what stops other commands is a finding here
	setup.Root, setup.Settings = s.ws.Root, s.settings
	var verdict error
	doctor.Examine(c.Context, setup, func(f doctor.Finding) {
		label := []string{s.out.green("ok     "), s.out.yellow("warning"), s.out.red("problem")}[f.Level]
		margin := "\n" + strings.Repeat(" ", 20)
		text := f.Text
		if f.Remedy != "" {
			text += "\n" + s.out.cyan("fix: ") + f.Remedy
		}
		fmt.Fprintf(s.out, "%s  %-9s  %s\n", label, f.Topic, strings.ReplaceAll(text, "\n", margin))
		if f.Level == doctor.Problem {
			verdict = errFailed
		}
	})
	return verdict
}
