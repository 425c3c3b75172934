package doctor

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

const installGo = "install Go from https://go.dev/dl and put it on your PATH"

func (e exam) toolchain(ctx context.Context) {
	level := Problem
	if e.Root == "" {
		level = Warning
	}
	have, err := e.run(ctx, e.Root, "go", "env", "GOVERSION")
	have, _, _ = strings.Cut(have, " ") // experiments follow
	need := e.neededGo()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		e.report(Finding{level, "go", "there is no go command, which a workspace needs", installGo})
	case err != nil:
		e.report(Finding{level, "go", "the go command fails: " + err.Error(), "mend that, or " + installGo})
	case version.IsValid(have) && version.Compare(have, need) < 0:
		e.report(Finding{level, "go", fmt.Sprintf("%s is older than the %s that go.mod needs", have, need), installGo})
	default:
		e.ok("go", have)
	}
}

// neededGo returns the version that the workspace's go.mod asks for, or "".
func (e exam) neededGo() string {
	data, _ := os.ReadFile(filepath.Join(e.Root, "go.mod")) // a fault here is the workspace's finding
	if mod, err := modfile.ParseLax("go.mod", data, nil); e.Root != "" && err == nil && mod.Go != nil {
		return "go" + mod.Go.Version
	}
	return ""
}

func (e exam) workspace() {
	if e.Root == "" {
		e.report(Finding{Warning, "workspace", "there is none here, so only the built-in solutions run", "change to yours, or make one with aoc init DIR"})
	} else if err := e.Workspace.CheckSetUp(); err != nil {
		e.found(Problem, "workspace", err)
	} else {
		e.ok("workspace", e.Root)
	}
}

// inputs checks that the inputs folder can be written, or made.
func (e exam) inputs(dir string) {
	probe, err := os.CreateTemp(nearestExisting(dir), ".doctor")
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		e.report(Finding{Problem, "inputs", fmt.Sprintf("cannot write in %s: %v", dir, err), "make it a folder that you can write in, or set AOC_INPUTS_DIR"})
		return
	}
	probe.Close()
	_ = os.Remove(probe.Name()) // it is empty and hidden
	e.ok("inputs", dir)
}

func nearestExisting(path string) string {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); err == nil {
			break
		}
	}
	return path
}
