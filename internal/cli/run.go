package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

func (s *session) runCommand() *cli.Command {
	return &cli.Command{
		Name: "run", Aliases: []string{"solve"}, Category: categorySolve,
		Usage:     "solve a day, a year or everything",
		UsageText: "aoc run [YEAR [DAY]] [flags]",
		Description: about(`Solves inputs/YYYY/dayDD.txt, downloading it first if there is a token. With no
input to be had, it runs the day's examples and says so.`,
			"aoc run 2023 17", "aoc run 2023 17 --example --part 2", "aoc run 2022 24 --show", "aoc run --all"),
		Flags: slices.Concat(dateFlags(), []cli.Flag{
			allFlag(), partFlag(), exampleFlag(), inputFlag(), paramFlag(), debugFlag(),
			on("quiet", "print the bare answers", "q"), jsonFlag("part"), offlineFlag(),
			on("submit", "send the first answer not yet accepted"),
		}, limitFlags(), pictureFlags()),
		Action: s.solving((*solver).runDays),
	}
}

func (v *solver) runDays(c *cli.Context) error {
	if c.Bool("submit") {
		return v.runAndSubmit(c, v.days[0])
	}
	v.options.Draw = wantsPictures(c)
	var results []runner.Result
	var lacking []calendar.Date
	for _, date := range v.days {
		if !v.build(c.Context, date) {
			continue
		}
		tasks := v.choose(c, date)
		if len(tasks) > 0 && tasks[0].Example != "" && !c.Bool("example") {
			lacking = append(lacking, date)
		}
		for _, task := range tasks {
			results = append(results, v.run(c.Context, task).Results...)
		}
	}
	v.report.finish()
	v.explainExamples(lacking, len(v.days))
	if v.options.Draw && c.Err() == nil && len(results) > 0 {
		if err := v.showPictures(c, results); err != nil {
			return err
		}
	}
	return v.verdict()
}
