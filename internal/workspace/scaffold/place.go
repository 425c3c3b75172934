// Package scaffold makes new days and new workspaces from templates. It never
// overwrites a user's work, and whatever is cut short can be run again.
package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// asidePrefix starts the name of a folder in which files are written before they are moved in.
const asidePrefix = ".aoc-new-"

// A tree holds the content of files, by slash-separated name.
type tree map[string][]byte

// place creates the files of t that dir lacks, and returns their names. They
// are written aside and then moved in, so that a new dir appears in one step.
func (t tree) place(dir string) (made []string, err error) {
	var undo []string
	defer func() {
		if err != nil {
			for _, path := range slices.Backward(undo) {
				_ = os.Remove(path)
			}
			made, err = nil, fmt.Errorf("cannot write to %s, so nothing was made: %w", dir, cause(err))
		}
	}()
	isNew, home := !exists(dir), dir
	if isNew {
		home = filepath.Dir(dir)
	}
	if err := mkdirs(home, &undo); err != nil {
		return nil, err
	}
	aside, err := os.MkdirTemp(home, asidePrefix)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(aside) //nolint:errcheck // hidden, and harmless if left
	staged := filepath.Join(aside, "files")
	for _, name := range slices.Sorted(maps.Keys(t)) {
		if exists(filepath.Join(dir, name)) {
			continue
		}
		path := filepath.Join(staged, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return nil, err
		}
		if err := os.WriteFile(path, t[name], 0o666); err != nil {
			return nil, err
		}
		made = append(made, name)
	}
	if isNew {
		return made, os.Rename(staged, dir)
	}
	for _, name := range made {
		path := filepath.Join(dir, name)
		if err := mkdirs(filepath.Dir(path), &undo); err != nil {
			return nil, err
		}
		if err := os.Rename(filepath.Join(staged, name), path); err != nil {
			return nil, err
		}
		undo = append(undo, path)
	}
	return made, nil
}

// mkdirs is os.MkdirAll that notes what it makes.
func mkdirs(dir string, made *[]string) error {
	if exists(dir) || dir == filepath.Dir(dir) {
		return nil
	}
	if err := mkdirs(filepath.Dir(dir), made); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	*made = append(*made, dir)
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// cause drops the temporary path from an error.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
