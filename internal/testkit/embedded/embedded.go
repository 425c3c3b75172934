// Package embedded gives tests the files that main.go embeds, which no other
// package can import.
package embedded

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Files returns the part of the module at root that its go:embed lines name.
func Files(root string) fs.FS {
	main, err := build.ImportDir(root, 0)
	if err != nil {
		panic(err)
	}
	return files{os.DirFS(root), main.EmbedPatterns}
}

type files struct {
	module   fs.FS
	patterns []string
}

// has reports whether a pattern matches name, a folder above it or a file below it.
func (f files) has(name string) bool {
	return name == "." || slices.ContainsFunc(f.patterns, func(pattern string) bool {
		want, got := strings.Split(strings.TrimPrefix(pattern, "all:"), "/"), strings.Split(name, "/")
		n := min(len(want), len(got))
		matched, _ := path.Match(path.Join(want[:n]...), path.Join(got[:n]...))
		return matched
	})
}

func (f files) Open(name string) (fs.File, error) {
	if !f.has(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	file, err := f.module.Open(name)
	if err != nil {
		return nil, err
	}
	return opened{file.(fs.ReadDirFile), name, f}, nil
}

type opened struct {
	fs.ReadDirFile
	name  string
	files files
}

func (o opened) ReadDir(n int) ([]fs.DirEntry, error) {
	entries, err := o.ReadDirFile.ReadDir(n)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !o.files.has(path.Join(o.name, e.Name())) }), err
}
