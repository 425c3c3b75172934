package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app/doctor"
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
		const margin, fix = len("problem  workspace  "), "fix:"
		fmt.Fprintf(s.out, "%s  %-9s  %s", label, f.Topic, strings.TrimLeft(s.out.indented(f.Text, margin), " "))
		if f.Remedy != "" {
			fmt.Fprint(s.out, strings.Replace(s.out.indented(fix+" "+f.Remedy, margin), fix, s.out.cyan(fix), 1))
		}
		if f.Level == doctor.Problem {
			verdict = errFailed
		}
	})
	return verdict
}
