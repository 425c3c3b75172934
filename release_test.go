package main

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/aoc/aoc/internal/site/sitetest"
)

// TestAWorkspaceOfRelease1 runs testdata/release1.txtar with the sample in advent/.
func TestAWorkspaceOfRelease1(t *testing.T) {
	cache := strings.TrimSpace(output(t, exec.Command("go", "env", "GOCACHE")))
	testscript.Run(t, testscript.Params{
		Files: []string{filepath.Join("testdata", "release1.txtar")},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, emptyHome(t)...)
			env.Vars = append(env.Vars, "GOCACHE="+cache, "GOPROXY=off", "GOFLAGS=-trimpath")
			sitetest.Setup(env)
			return unpack(filepath.Join("testdata", "release1.tar.gz"), filepath.Join(env.WorkDir, "advent"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"site": sitetest.Command, "same": same},
	})
}

func unpack(archive, dir string) error {
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	for entries := tar.NewReader(unzipped); ; {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		path := filepath.Join(dir, entry.Name)
		if entry.Typeflag == tar.TypeDir {
			err = os.MkdirAll(path, 0o755)
		} else {
			content, readErr := io.ReadAll(entries)
			err = errors.Join(readErr, os.WriteFile(path, content, 0o644))
		}
		if err != nil {
			return err
		}
	}
}

// same is the script command "same DIR DIR", which compares files and folders.
func same(ts *testscript.TestScript, _ bool, dirs []string) {
	var listings [2][]byte
	for i, dir := range dirs {
		ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
			listings[i] = append(listings[i], name+"\n"...)
			if err == nil && !entry.IsDir() {
				listings[i] = append(listings[i], ts.ReadFile(filepath.Join(dir, name))...)
			}
			return err
		}))
	}
	if d := diff.Diff(dirs[0], listings[0], dirs[1], listings[1]); d != nil {
		ts.Fatalf("%s", d)
	}
}
