package start

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/workspace"
	"github.com/aoc/aoc/internal/workspace/scaffold"
)

// Workspace makes a workspace in the folder called name. env need not be open.
func Workspace(env *app.Env, name string) error {
	dir, err := filepath.Abs(name)
	if err != nil {
		return err
	}
	kept, err := scaffold.Workspace(dir, env.Embedded)
	if err != nil {
		return err
	}
	env.Did("created", "a workspace in "+name)
	for _, file := range kept {
		env.Hintf("kept your %s", file)
	}
	next := "aoc new 2024 1"
	if strings.ContainsAny(name, " \t&;()") {
		next = `cd "` + name + `", then ` + next
	} else if filepath.Clean(name) != "." {
		next = "cd " + name + ", then " + next
	}
	env.Hintf("next: %s; for downloads, see .env.example", next)
	return nil
}

// Upgrade refreshes the framework of the workspace at or above the folder called name.
func Upgrade(env *app.Env, name string) error {
	dir, absErr := filepath.Abs(name)
	ws, err := workspace.Find(dir, env.Embedded)
	if err := cmp.Or(absErr, err); err != nil {
		return err
	}
	if !ws.OnDisk() {
		return fmt.Errorf("%s is not in a workspace; change to one, or make one with aoc init DIR", dir)
	}
	switch changed, err := scaffold.Upgrade(ws, env.Embedded); {
	case err != nil:
		return err
	case changed == 0:
		env.Did("", scaffold.FrameworkDir+"/ is up to date")
	default:
		env.Did("upgraded", human.Plural(changed, "file")+" in "+scaffold.FrameworkDir+"/")
	}
	return ws.MendIndex()
}
