package inputs

import (
	"bytes"
	"errors"
	"io/fs"
	"os"

	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/store"
)

const timings = "*.bench.json"

const ignored = "# Added by aoc, for what belongs to one machine.\n.*.lock\n.*.tmp\n" + timings + "\n"

// toChange returns path, for a file that is about to be locked or written. First it
// has the folder's .gitignore keep locks and timings out of any repository.
func (f Folder) toChange(path string) string {
	name := f.Path(".gitignore")
	rules, err := os.ReadFile(name)
	// If a write fails, so will the change, and say why.
	if errors.Is(err, fs.ErrNotExist) {
		_ = store.WriteFile(name, []byte(ignored+"/.gitignore\n"))
	} else if err == nil && !bytes.Contains(rules, []byte(timings)) && decode.Encrypted(name, rules) == nil {
		_ = store.WriteFile(name, append(rules, "\n"+ignored...))
	}
	return path
}
