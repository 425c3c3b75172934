package runner

import (
	"context"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/workspace"
)

// goCommand returns the go command, to be run in the workspace. It ends with ctx.
func (r *Runner) goCommand(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env = r.ws.Root, goEnviron(r.options.Environ, r.ws.Root, r.scratch)
	isolate(cmd)
	tether(cmd)
	cmd.Cancel = func() error { kill(cmd); return nil }
	return cmd
}

// goBuilder is goCommand for a verb that takes build flags. The user's GOFLAGS
// hold, such as -tags and -race, but for those that would make something other
// than a worker, or bury the compiler's message.
func (r *Runner) goBuilder(ctx context.Context, verb string, args ...string) *exec.Cmd {
	flags := []string{
		verb, "-a=false", "-n=false", "-v=false", "-x=false", "-work=false", "-cover=false",
		"-buildmode=default", "-linkshared=false", "-buildvcs=false",
		// Traces and profiles need no debugging data, and leaving it out is quicker.
		"-ldflags=-s -w", "-gcflags=" + r.ws.Module + "/solutions/...=-dwarf=false",
	}
	// A vendor folder lacks the worker, which no day imports, and its copy of the
	// framework goes stale. Either of these two modes passes it over.
	if !strings.Contains(lookup(r.options.Environ, "GOFLAGS"), "-mod=mod") {
		flags = append(flags, "-mod=readonly")
	}
	return r.goCommand(ctx, append(flags, args...)...)
}

func lookup(environ []string, name string) string {
	for _, entry := range slices.Backward(environ) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// goEnviron returns the environment for building the module at root, so that
// the result runs here whatever the user has exported.
func goEnviron(environ []string, root, scratch string) []string {
	// Later entries win. The tools live for a moment, so they collect no garbage until
	// they are large.
	environ = slices.Concat([]string{"GOGC=off", "GOMEMLIMIT=1GiB"}, environ,
		[]string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH, "GO111MODULE=on", "GOTMPDIR=" + scratch, "PWD=" + root})
	if path, work := workspace.GoWork(environ, root); path != "" && work == nil {
		environ = append(environ, "GOWORK=off")
	}
	return environ
}
