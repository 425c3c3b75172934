// Package workspace finds the folder that a user solves puzzles in, and the days
// in it.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/aoc/aoc/internal/human"
)

// Framework is the module that holds puzzle and utils.
const Framework = "github.com/aoc/aoc"

// A Workspace is a Go module with a solutions folder, or else the days that are
// compiled into aoc.
type Workspace struct {
	Root   string // absolute; "" for the compiled-in days
	Module string
	Files  fs.FS // from the root

	usesFramework bool
}

// Find returns the nearest workspace at or above the absolute path dir. If
// there is none, the workspace has no root and its files are embedded.
func Find(dir string, embedded fs.FS) (Workspace, error) {
	for {
		w, found, err := open(dir)
		if found || err != nil {
			return w, err
		}
		if dir == filepath.Dir(dir) {
			return Workspace{Module: Framework, Files: embedded}, nil
		}
		dir = filepath.Dir(dir)
	}
}

func open(dir string) (w Workspace, found bool, err error) {
	has := func(name string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && info.IsDir()
	}
	path := filepath.Join(dir, "go.mod")
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return w, false, nil
	}
	w = Workspace{Root: dir, Files: os.DirFS(dir)}
	if err == nil {
		err = w.readModule(path, data)
	}
	if has("solutions") {
		return w, true, err
	}
	// One of ours is still a workspace with its solutions deleted.
	return w, err == nil && w.usesFramework && has("templates"), nil
}

func (w *Workspace) readModule(path string, data []byte) error {
	mod, err := modfile.ParseLax(path, data, nil)
	if err != nil {
		return fmt.Errorf("%w; %w", err, human.Remedy("mend that line"))
	}
	if mod.Module == nil {
		return fmt.Errorf("%s names no module; %w", path, human.Remedy("start it with a line such as: module advent"))
	}
	w.Module = mod.Module.Mod.Path
	// Until a day imports the framework, go mod tidy leaves only the replace directive.
	w.usesFramework = w.Module == Framework || slices.Contains(strings.Fields(string(data)), Framework)
	return nil
}

// CheckSetUp reports a module that has a solutions folder but cannot import the framework.
func (w Workspace) CheckSetUp() error {
	if !w.OnDisk() || w.usesFramework {
		return nil
	}
	if path, work := GoWork(os.Environ(), w.Root); work != nil {
		for _, use := range work.Use {
			if other, _, _ := open(From(filepath.Dir(path), use.Path)); other.usesFramework {
				return nil
			}
		}
	}
	return fmt.Errorf("%s is not set up for aoc, as its go.mod lacks the framework; %w", w.Root, human.Remedy("run aoc init . there, which keeps all that you have"))
}

// OnDisk reports whether this is a folder, and not the compiled-in days.
func (w Workspace) OnDisk() bool { return w.Root != "" }

// Path returns the place on disk of a slash-separated name within the workspace.
func (w Workspace) Path(name string) string { return filepath.Join(w.Root, filepath.FromSlash(name)) }

// Name returns how to show an absolute path: from the root if it is within the
// workspace, and whole otherwise.
func (w Workspace) Name(path string) string {
	if name, err := filepath.Rel(w.Root, path); w.OnDisk() && err == nil && filepath.IsLocal(name) {
		return filepath.ToSlash(name)
	}
	return path
}
