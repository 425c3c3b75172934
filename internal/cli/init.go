package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/workspace"
	"github.com/aoc/aoc/internal/workspace/scaffold"
)

func (s *session) initCommand() *cli.Command {
	return &cli.Command{
		Name: "init", Category: categorySetup,
		Usage:     "start a workspace of your own",
		UsageText: "aoc init DIR\naoc init --upgrade [DIR]",
		Description: about(`Makes a Go module with no solved days and its own copy of the puzzle and utils
packages. It needs no network, and overwrites nothing.`,
			"aoc init advent", "aoc init --upgrade"),
		Flags:  []cli.Flag{on("upgrade", "refresh the workspace's copy of puzzle and utils")},
		Action: s.init,
	}
}

func (s *session) init(c *cli.Context) error {
	name := c.Args().First()
	if c.NArg() > 1 || name == "" && !c.Bool("upgrade") {
		return usagef("give one folder, as in aoc init advent, or aoc init . for this one; quote a name with spaces")
	}
	dir, err := filepath.Abs(name)
	if err != nil {
		return err
	}
	if c.Bool("upgrade") {
		return s.upgrade(dir)
	}
	kept, err := scaffold.Workspace(dir, s.embedded)
	if err != nil {
		return err
	}
	fmt.Fprintln(s.out, s.out.green("created"), "a workspace in", name)
	for _, file := range kept {
		s.hintf("kept your %s", file)
	}
	next := "aoc new 2024 1"
	if strings.ContainsAny(name, " \t&;()") {
		next = `cd "` + name + `", then ` + next
	} else if filepath.Clean(name) != "." {
		next = "cd " + name + ", then " + next
	}
	s.hintf("next: %s; for downloads, see .env.example", next)
	return nil
}

func (s *session) upgrade(dir string) error {
	ws, err := workspace.Find(dir, s.embedded)
	if err != nil {
		return err
	}
	if !ws.OnDisk() {
		return fmt.Errorf("%s is not in a workspace; change to one, or make one with aoc init DIR", dir)
	}
	changed, err := scaffold.Upgrade(ws, s.embedded)
	if err != nil {
		return err
	}
	if changed == 0 {
		fmt.Fprintf(s.out, "%s/ is up to date\n", scaffold.FrameworkDir)
	} else {
		fmt.Fprintf(s.out, "%s %s in %s/\n", s.out.green("upgraded"), plural(changed, "file"), scaffold.FrameworkDir)
	}
	return ws.MendIndex()
}
