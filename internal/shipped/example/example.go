// Package example reads a day's examples: NAME.txt, and NAME.want beside it.
package example

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/shipped/decode"
)

// An Example is a small input and what is expected of it.
type Example struct {
	Want
	Name string // such as "1"
	Path string // of the input, in the file system that it came from
	Text string
	Err  error // why it cannot be used, if so
}

// Blank reports whether the example has yet to be filled in.
func (e Example) Blank() bool { return e.Err == nil && strings.TrimSpace(e.Text) == "" }

// WantPath returns the path of the example's .want file.
func (e Example) WantPath() string { return strings.TrimSuffix(e.Path, ".txt") + ".want" }

// Load returns the examples in dir, with 2 before 10. A missing folder has none.
func Load(fsys fs.FS, dir string) ([]Example, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		ext := path.Ext(entry.Name())
		if (ext == ".txt" || ext == ".want") && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, strings.TrimSuffix(entry.Name(), ext))
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	var examples []Example
	for _, name := range slices.Compact(names) {
		e := Example{Name: name, Path: path.Join(dir, name+".txt")}
		e.Err = e.read(fsys)
		examples = append(examples, e)
	}
	return examples, nil
}

func (e *Example) read(fsys fs.FS) error {
	raw, err := fs.ReadFile(fsys, e.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s has no %s.txt beside it; add that, or remove this", e.WantPath(), e.Name)
	} else if err != nil {
		return err
	}
	if e.Text, err = decode.Text(e.Path, raw); err != nil {
		return err
	}
	if raw, err = fs.ReadFile(fsys, e.WantPath()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	e.Want, err = ParseWant(e.WantPath(), raw)
	return err
}
