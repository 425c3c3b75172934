package inputs

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/aoc/aoc/internal/store"
)

const timings = "*.bench.json"

const ignoreFile = "# Written by aoc, for what belongs to this machine alone.\n/.gitignore\n.*.lock\n.*.tmp\n" + timings + "\n"

// toChange returns path, for a file that is about to be locked or written. First it
// keeps locks and timings out of any repository that holds the folder, by a .gitignore
// at the top or, if the user has their own there, beside path.
func (f Folder) toChange(path string) string {
	for _, dir := range []string{string(f), filepath.Dir(path)} {
		name := filepath.Join(dir, ".gitignore")
		rules, err := os.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			_ = store.WriteFile(name, []byte(ignoreFile)) // if this fails, so will the change, and say why
			break
		} else if bytes.Contains(rules, []byte(timings)) {
			break
		}
	}
	return path
}
