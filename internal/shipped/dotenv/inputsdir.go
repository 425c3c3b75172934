package dotenv

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/aoc/aoc/internal/shipped/remedy"
)

const inputsDirVar = "AOC_INPUTS_DIR"

var (
	tokenLike = regexp.MustCompile(`(?i:session)\s*=|[[:xdigit:]]{32}`)
	// unresolved matches a variable, a ~, a quote, a backtick or a byte that is left in a path.
	unresolved  = regexp.MustCompile(`\$[\w{(][^/\\]*|%\w+%|^~\w*|^['“‘]|["\x60\x00-\x1F\x{FFFD}]`)
	windowsOnly = regexp.MustCompile(`^[A-Za-z]:/|\\`)
)

// HoldsToken reports whether a value that is not meant for a token seems to have one.
func HoldsToken(value string) bool { return tokenLike.MatchString(value) }

// InputsDir returns the absolute path of the inputs folder. A relative one in the
// environment starts at cwd. Outside a workspace it is "" unless one is set.
func (e Env) InputsDir(cwd string) (string, error) {
	dir, origin := e.Lookup(inputsDirVar)
	if err := e.Fault(inputsDirVar); err != nil && origin == File {
		return "", fmt.Errorf("cannot tell what %s is: %w", inputsDirVar, err)
	}
	switch dir = ExpandHome(dir); {
	case dir == "" && e.root == "":
		return "", nil
	case dir == "":
		return filepath.Abs(filepath.Join(e.root, "inputs"))
	}
	if err := checkPath(dir); err != nil {
		return "", fmt.Errorf("%s in %s %w", inputsDirVar, origin, err)
	}
	if origin == File {
		cwd = e.root
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(cwd, dir)
	}
	return filepath.Abs(dir)
}

// ExpandHome puts the user's home folder, if it is known, for a ~ that starts a path.
func ExpandHome(path string) string {
	rest, ok := strings.CutPrefix(path, "~")
	if home, err := os.UserHomeDir(); err == nil && ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(home, rest)
	}
	return path
}

// checkPath reports a value that does not mean the folder that it spells. As much
// of an absolute path as exists is a path however it looks, but for a glued token.
func checkPath(dir string) error {
	for known := dir; filepath.IsAbs(known) && known != filepath.Dir(known); known = filepath.Dir(known) {
		if _, err := os.Stat(known); err == nil && !glued.MatchString(known) {
			dir = strings.TrimPrefix(dir, known)
			break
		}
	}
	switch left := unresolved.FindString(dir); {
	case tokenLike.MatchString(dir):
		return fmt.Errorf("seems to hold a token; %w", remedy.Remedy("give the token a line of its own"))
	case left != "":
		return fmt.Errorf("has %q, which cannot be resolved; %w", left, remedy.Remedy("write the path in UTF-8, using only ~/ or, in .env, a $NAME that is set"))
	case runtime.GOOS != "windows" && windowsOnly.MatchString(dir):
		return fmt.Errorf("has a backslash or a drive letter; %w", remedy.Remedy("write the path as this system spells it"))
	}
	return nil
}
