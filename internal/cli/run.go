package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/app/solve"
	"github.com/aoc/aoc/internal/app/submit"
	"github.com/aoc/aoc/internal/cli/view"
	"github.com/aoc/aoc/internal/runner"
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
			on("show", "play what the day draws, in the terminal"),
			text("render", "write what it draws to a .png or .gif `FILE`"),
			&cli.IntFlag{Name: "fps", Value: 30, Base: 10, Usage: "`N` frames a second, for --show and .gif (30)"},
		}, limitFlags()),
		Action: s.solving(choose.Choice.Written, s.run),
	}
}

func (s *session) run(c *cli.Context, o solve.Options) error {
	pictures := view.Pictures{Show: c.Bool("show"), Render: c.String("render"), FPS: c.Int("fps"), Clock: s.env.Clock}
	if pictures.FPS < 1 {
		return app.Usagef("--fps: want 1 or more, got %d", pictures.FPS)
	}
	if ext := strings.ToLower(filepath.Ext(pictures.Render)); c.IsSet("render") && ext != ".png" && ext != ".gif" {
		return app.Usagef("--render: want a name that ends in .png (the last frame) or .gif (all of them), got %q", pictures.Render)
	}
	if _, err := outputFile(c, "render"); err != nil {
		return err
	}
	o.Draw = pictures.Show || pictures.Render != ""
	solver := s.solver(c, o)
	if c.Bool("submit") {
		return submit.Next(c.Context, s.env, submit.Options{Date: o.Days[0], Show: s.view.Verdict}, solver)
	}
	return solver.Run(c.Context, func(results []runner.Result) error { return s.view.Pictures(c.Context, pictures, results) })
}
