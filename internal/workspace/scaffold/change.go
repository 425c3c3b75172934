package scaffold

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/store"
)

// A Change is an addition to one of the user's files.
type Change struct {
	Path    string // absolute
	Added   []string
	Note    string // what the user should know of it, or ""
	content []byte
}

func apply(changes []Change) error {
	for _, change := range changes {
		if err := store.WriteFile(change.Path, change.content); err != nil {
			return err
		}
	}
	return nil
}

// withLines returns a file's content with more lines, which end as its own do.
func withLines(content []byte, lines string) []byte {
	if len(content) > 0 && !bytes.HasSuffix(content, []byte("\n")) {
		lines = "\n" + lines
	}
	if bytes.Contains(content, []byte("\r\n")) {
		lines = strings.ReplaceAll(lines, "\n", "\r\n")
	}
	return append(content, lines...)
}

var encryptedInputs = regexp.MustCompile(`(?m)^/?inputs/.*filter=git-crypt`)

// mergeGitFiles takes .gitignore and .gitattributes out of t where dir has its own,
// and returns the paragraphs of ours that those need.
func (t tree) mergeGitFiles(dir string, isModule bool) ([]Change, error) {
	needed := []string{".env", "/" + FrameworkDir} // and not *.test, as which some people keep examples
	attributes, _ := os.ReadFile(filepath.Join(dir, ".gitattributes"))
	isBare := !isModule && !encryptedInputs.Match(attributes)
	if !encryptedInputs.Match(attributes) {
		needed = append(needed, "/inputs")
	}
	var changes []Change
	for _, name := range []string{".gitignore", ".gitattributes"} {
		change := Change{Path: filepath.Join(dir, name)}
		theirs, err := os.ReadFile(change.Path)
		if errors.Is(err, fs.ErrNotExist) && isBare {
			continue
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		change.content = theirs
		for paragraph := range strings.SplitSeq(strings.TrimSpace(string(t[name])), "\n\n") {
			rules := strings.Split(paragraph, "\n")[1:] // after its comment
			if !slices.ContainsFunc(needed, func(start string) bool { return strings.HasPrefix(rules[0], start) }) || hasLines(theirs, rules) {
				continue
			}
			if len(change.content) > 0 {
				paragraph = "\n" + paragraph
			}
			change.content, change.Added = withLines(change.content, paragraph+"\n"), append(change.Added, rules...)
		}
		if delete(t, name); len(change.Added) > 0 {
			changes = append(changes, change)
		}
	}
	return changes, nil
}

func hasLines(content []byte, lines []string) bool {
	have := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	return !slices.ContainsFunc(lines, func(line string) bool { return !slices.Contains(have, line) })
}
