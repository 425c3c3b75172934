package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/aoc/aoc/internal/human"
)

var (
	tokenLike = regexp.MustCompile(`(?i:session)\s*=|[[:xdigit:]]{32}`)
	// unresolved matches a variable, a ~, a quote or a byte that is left in a path.
	unresolved  = regexp.MustCompile(`\$[\w{(][^/\\]*|%\w+%|^~\w*|^["'“‘]|[\x00-\x1F\x{FFFD}]`)
	windowsOnly = regexp.MustCompile(`^[A-Za-z]:/|\\`)
)

func (s sources) inputsDir() (string, error) {
	dir, origin := s.lookup(inputsDirVar)
	if err := s.file.fault(inputsDirVar); err != nil && origin == dotenvName {
		return "", fmt.Errorf("cannot tell what %s is: %w", inputsDirVar, err)
	}
	switch {
	case dir == "" && s.root == "" && inConfig("") != "":
		return inConfig("aoc/inputs"), nil
	case dir == "":
		return filepath.Abs(filepath.Join(s.root, "inputs"))
	case inHome("") != "" && dir[0] == '~' && (len(dir) == 1 || os.IsPathSeparator(dir[1])):
		dir = inHome(dir[1:])
	}
	if err := checkPath(dir); err != nil {
		return "", fmt.Errorf("%s in %s %w", inputsDirVar, origin, err)
	}
	if origin == dotenvName && !filepath.IsAbs(dir) {
		dir = filepath.Join(s.root, dir)
	}
	return filepath.Abs(dir)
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
		return fmt.Errorf("seems to hold a token; %w", human.Remedy("give the token a line of its own"))
	case left != "":
		return fmt.Errorf("has %q, which cannot be resolved; %w", left, human.Remedy("write the path in UTF-8, using only ~/ or, in .env, a $NAME that is set"))
	case runtime.GOOS != "windows" && windowsOnly.MatchString(dir):
		return fmt.Errorf("has a backslash or a drive letter; %w", human.Remedy("write the path as this system spells it"))
	}
	return nil
}

// inHome returns the path of name in the user's home folder, or "" if that is unknown.
func inHome(name string) string {
	if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, name)
	}
	return ""
}

// inConfig is like inHome. It passes over an XDG_CONFIG_HOME that is not absolute.
func inConfig(name string) string {
	if config, err := os.UserConfigDir(); err == nil {
		return filepath.Join(config, name)
	}
	return inHome(".config/" + name)
}
