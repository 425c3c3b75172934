package scaffold

import (
	"testing"
	"testing/fstest"

	"github.com/aoc/aoc/internal/workspace"
)

func TestUpgradeHelpsOnlyWithWhatIsNew(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	const old = "package puzzle\nfunc Register[S any]() {}\n"
	ws := workspace.Workspace{Files: fstest.MapFS{"framework/manifest.json": file("{}"), "framework/puzzle/a.go": file(old)}}
	embedded := fstest.MapFS{
		"puzzle/a.go": file(old + "func RegisterVariant[S any]() {}\nfunc (in *Input) Ints() {}\n"), "utils/graph/a.go": file("package graph"),
	}
	for message, want := range map[string]bool{
		"a.go:5:22: undefined: puzzle.RegisterVariant":                                  true,
		"a.go:7:4: in.Ints undefined (type *puzzle.Input has no field or method Ints)":  true,
		"a.go:3:8: no required module provides " + workspace.Framework + "/utils/graph": true,
		"a.go:3:8: no required module provides " + workspace.Framework + "/utils/grahp": false,
		"a.go:7:4: in.Int undefined (type *puzzle.Input has no field or method Int)":    false,
		"a.go:5:22: undefined: puzzle.Register":                                         false,
	} {
		if got := UpgradeHelps(ws, embedded, message); got != want {
			t.Errorf("%s: got %v", message, got)
		}
	}
}
