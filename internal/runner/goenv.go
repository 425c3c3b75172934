package runner

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// goEnviron returns the environment for building the module at root, so that
// the result runs here whatever the user has exported.
func goEnviron(environ []string, root, scratch string) []string {
	// Later entries win. The tools live for a moment, so collecting less saves time.
	environ = slices.Concat([]string{"GOGC=400"}, environ,
		[]string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH, "GO111MODULE=on", "GOTMPDIR=" + scratch, "PWD=" + root})
	if work := goWork(environ, root); work != "" && !uses(work, root) {
		environ = append(environ, "GOWORK=off")
	}
	return environ
}

// goWork returns the go.work file that the go command would find, or "".
func goWork(environ []string, dir string) string {
	for _, entry := range slices.Backward(environ) {
		if path, ok := strings.CutPrefix(entry, "GOWORK="); ok && path != "" && path != "auto" {
			return path
		}
	}
	for ; ; dir = filepath.Dir(dir) {
		path := filepath.Join(dir, "go.work")
		if _, err := os.Stat(path); err == nil {
			return path
		} else if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// uses reports whether a go.work file includes the module at root.
func uses(path, root string) bool {
	data, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	work, err := modfile.ParseWork(path, data, nil)
	return err == nil && slices.ContainsFunc(work.Use, func(use *modfile.Use) bool {
		if filepath.IsAbs(use.Path) {
			return filepath.Clean(use.Path) == root
		}
		return filepath.Join(filepath.Dir(path), use.Path) == root
	})
}
