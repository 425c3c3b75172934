package scaffold

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func listing(t *testing.T, dir string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		dir   string
		files tree
	}{
		"while writing aside": {"new/folder", tree{"a": nil, strings.Repeat("z", 300): nil}},
		"while moving in":     {".", tree{"a/b": nil, "mine/is-a-file": nil}},
	} {
		root := t.TempDir()
		if err := os.WriteFile(filepath.Join(root, "mine"), nil, 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := c.files.place(filepath.Join(root, c.dir)); err == nil {
			t.Errorf("%s: no error", name)
		}
		if got := listing(t, root); !slices.Equal(got, []string{".", "mine"}) {
			t.Errorf("%s: left %q", name, got)
		}
	}
}
