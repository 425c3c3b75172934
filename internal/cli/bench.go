package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/app/solve"
)

func (s *session) benchCommand() *cli.Command {
	return &cli.Command{
		Name: "bench", Category: categorySolve,
		Usage:     "measure how long days take",
		UsageText: "aoc bench [YEAR [DAY]] [flags]",
		Description: about(`Times a day from the text in memory to both answers, on a fresh Solution each
time, until the median is steady. Every repeat's answers are checked.`,
			"aoc bench 2023 17", "aoc bench 2023 17 --variant all", "aoc bench --all --markdown", "aoc bench 2023 17 --cpuprofile cpu.pprof"),
		Flags: slices.Concat(dateFlags(), []cli.Flag{
			allFlag(), partFlag(), exampleFlag(), inputFlag(), caseFlag(), variantFlag("main"), paramFlag(), offlineFlag(),
			jsonFlag("day"), on("markdown", "print a table for a README"),
			text("cpuprofile", "write a CPU profile to `FILE`"),
			text("memprofile", "write a profile of allocations to `FILE`"),
		}, limitFlags()),
		Action: s.solving(choose.Choice.Written, s.bench),
	}
}

func (s *session) bench(c *cli.Context, o solve.Options) (err error) {
	if o.CPUProfile, err = outputFile(c, "cpuprofile"); err != nil {
		return err
	}
	if o.MemProfile, err = outputFile(c, "memprofile"); err != nil {
		return err
	}
	if o.Variant == solve.AllVariants && o.CPUProfile+o.MemProfile != "" {
		return app.Usagef("a profile is of one variant; name it with --variant")
	}
	return solve.New(s.env, o, nil).Measure(c.Context, s.view.Bench(c.Bool("json"), c.Bool("markdown"), len(o.Days)))
}
