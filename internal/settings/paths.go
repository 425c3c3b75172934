package settings

import (
	"os"
	"path/filepath"

	"github.com/aoc/aoc/internal/shipped/decode"
)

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

func readText(path string) (string, error) {
	raw, err := os.ReadFile(path)
	return decode.Loosely(raw), err
}
