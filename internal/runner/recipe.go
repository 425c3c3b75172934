package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// A Recipe says how a worker is to differ from the ordinary one.
type Recipe struct {
	Race    bool              // it has the race detector
	Overlay map[string][]byte // it is built as if these files, by absolute path, had this content
}

// suffix tells the worker from the ordinary one in the cache, so that the next
// ordinary run need not link again.
func (r Recipe) suffix() (suffix string) {
	if r.Race {
		suffix += "-race"
	}
	if r.Overlay != nil {
		suffix += "-overlay"
	}
	return suffix
}

// flags returns the flags for go build, having written to dir what they name.
func (r Recipe) flags(dir string) (flags []string, err error) {
	if r.Race {
		flags = append(flags, "-race")
	}
	if r.Overlay == nil {
		return flags, nil
	}
	replace := map[string]string{}
	for path, content := range r.Overlay {
		replace[path] = filepath.Join(dir, fmt.Sprintf("overlay-%d.go", len(replace)))
		if err := os.WriteFile(replace[path], content, 0o600); err != nil {
			return nil, err
		}
	}
	list, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "overlay.json")
	return append(flags, "-overlay="+path), os.WriteFile(path, list, 0o600)
}

// CheckRaceDetector reports why [Recipe.Race] cannot be built here, if it cannot.
func (r *Runner) CheckRaceDetector(ctx context.Context) error {
	if runtime.GOOS == "darwin" {
		return nil // where it does without cgo
	}
	output, err := r.goCommand(ctx, "env", "-json", "CGO_ENABLED", "CC").Output()
	if err != nil {
		return failure(err)
	}
	var env map[string]string
	if err := json.Unmarshal(output, &env); err != nil {
		return fmt.Errorf("cannot read what go env printed: %w", err)
	}
	if env["CGO_ENABLED"] != "1" || !isProgram(env["CC"]) {
		return errors.New("the race detector needs a C compiler; install gcc, and leave CGO_ENABLED unset")
	}
	return nil
}

// isProgram reports whether a command line starts with a program that is
// installed. One in quotes is left for the go command to judge.
func isProgram(line string) bool {
	program, _, _ := strings.Cut(line, " ")
	_, err := exec.LookPath(program)
	return err == nil || strings.ContainsAny(program, `"'`)
}

// failure is buildError for the error of [exec.Cmd.Output].
func failure(err error) error {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return buildError(string(exit.Stderr), err)
	}
	return buildError("", err)
}
