package runner

import (
	"runtime"
	"slices"

	"github.com/aoc/aoc/internal/workspace"
)

// goEnviron returns the environment for building the module at root, so that
// the result runs here whatever the user has exported.
func goEnviron(environ []string, root, scratch string) []string {
	// Later entries win. The tools live for a moment, so collecting less saves time.
	environ = slices.Concat([]string{"GOGC=400"}, environ,
		[]string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH, "GO111MODULE=on", "GOTMPDIR=" + scratch, "PWD=" + root})
	if path, work := workspace.GoWork(environ, root); path != "" && work == nil {
		environ = append(environ, "GOWORK=off")
	}
	return environ
}
