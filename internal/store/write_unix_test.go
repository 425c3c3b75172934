//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestNewFilesFollowTheUmaskAndOldOnesKeepTheirMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for _, umask := range []fs.FileMode{0o077, 0o022, 0o002} {
		syscall.Umask(int(umask))
		path := filepath.Join(t.TempDir(), "folder", "file")
		check := func(path string, want fs.FileMode) {
			t.Helper()
			if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
				t.Errorf("umask %o: %s is %v (%v), want %v", umask, path, info, err, want)
			}
		}
		if err := WriteFile(path, nil); err != nil {
			t.Fatal(err)
		}
		check(path, 0o666&^umask)
		check(filepath.Dir(path), 0o777&^umask)
		if err := errors.Join(os.Chmod(path, 0o640), WriteFile(path, nil)); err != nil {
			t.Fatal(err)
		}
		check(path, 0o640)
	}
}
