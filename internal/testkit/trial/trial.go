// Package trial makes real workspaces, for tests that must build a day.
package trial

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/aoc/aoc/internal/testkit/corpus"
	"github.com/aoc/aoc/internal/testkit/embedded"
	"github.com/aoc/aoc/internal/workspace"
	"github.com/aoc/aoc/internal/workspace/scaffold"
)

// Workspace returns a new workspace that also has the files of a txtar archive.
func Workspace(t *testing.T, archive string) workspace.Workspace {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "a b")
	_, err := scaffold.Workspace(dir, embedded.Files(corpus.Root(t)), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		path := filepath.Join(dir, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	ws, err := workspace.Find(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	return ws
}

// Environ returns an environment in which the go command downloads nothing, and
// compiles every test's copy of the framework once.
func Environ() []string {
	return append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-trimpath")
}
