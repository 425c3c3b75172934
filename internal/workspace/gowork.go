package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// GoWork returns the path of the go.work file that the go command would find from
// root, or "". It returns the content too if that file includes the module at root.
func GoWork(environ []string, root string) (path string, work *modfile.WorkFile) {
	path = findGoWork(environ, root)
	data, _ := os.ReadFile(path) // unreadable, it includes nothing
	work, err := modfile.ParseWork(path, data, nil)
	if err != nil || !slices.ContainsFunc(work.Use, func(use *modfile.Use) bool { return From(filepath.Dir(path), use.Path) == root }) {
		return path, nil
	}
	return path, work
}

func findGoWork(environ []string, dir string) string {
	for _, entry := range slices.Backward(environ) {
		if path, ok := strings.CutPrefix(entry, "GOWORK="); ok && path == "off" {
			return ""
		} else if ok && path != "" && path != "auto" {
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

// From returns the folder that a go.mod or go.work file in dir means by path.
func From(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}
