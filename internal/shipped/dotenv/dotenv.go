// Package dotenv looks up settings in the environment and a workspace's .env. Both
// aoc and a day's tests use it, so that they find the same inputs.
package dotenv

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/shipped/remedy"
)

// The places that a setting can come from.
const (
	File        = ".env"
	Environment = "the environment"
)

// A Parser returns what one statement of a .env file defines. It takes off any quotes,
// and leaves $ and the backslashes of a path as they are.
type Parser func(statement string) (map[string]string, error)

var (
	// A statement is a line, or several if a quoted value runs over them. Each is
	// parsed alone, so that a mistake has a line number and spoils nothing else.
	statement = regexp.MustCompile(`(?m)^[^\n#=:]*[=:][ \t]*(".*"|"[^"]*"|'[^']*')[ \t]*(?:#.*)?$|^.*$`)
	comment   = regexp.MustCompile(`(^|\s)#.*`)
	reference = regexp.MustCompile(`\$\w+|\$\{\w+\}`)
	// Appending to a file that lacks its final newline glues a setting onto its last line.
	glued = regexp.MustCompile(`[[:alnum:]./=)](?:export )?(?:AOC_[A-Z_]+|ADVENT_OF_CODE_SESSION)=`)
)

// An Env is the environment, over what could be read of a .env file.
type Env struct {
	getenv func(string) string
	root   string
	values map[string]string
	broken []brokenLine
}

type brokenLine struct {
	text  string // may hold the token: never shown
	fault error
}

// Read returns the settings of the workspace at root, which is "" outside one.
func Read(getenv func(string) string, root string, parse Parser) (Env, error) {
	e := Env{getenv: getenv, root: root, values: map[string]string{}}
	path := filepath.Join(root, File)
	// Python users give this name to the folder of a virtual environment.
	if info, err := os.Stat(path); root == "" || errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return e, nil
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return e, fmt.Errorf("cannot read the settings: %w", err)
	}
	line := 1
	for _, m := range statement.FindAllStringSubmatch(decode.Loosely(raw), -1) {
		if err := e.add(strings.TrimSpace(m[0]), m[1], parse); err != nil {
			e.broken = append(e.broken, brokenLine{m[0], fmt.Errorf("%s:%d: %w", File, line, err)})
		}
		line += strings.Count(m[0], "\n") + 1
	}
	return e, nil
}

// add takes in a statement. quoted is its value as typed, if that is in quotes.
func (e Env) add(text, quoted string, parse Parser) error {
	values, err := parse(text)
	switch {
	case glued.MatchString(text) || len(values) > 1:
		return fmt.Errorf("a setting is glued onto the end of this line; %w", remedy.Remedy("give it a line of its own"))
	case strings.Contains(text, "\x00"):
		return fmt.Errorf("this line is in UTF-16, as PowerShell's >> writes it; %w", remedy.Remedy("type it again, and save the file as UTF-8"))
	case err != nil: // which may quote the token
		return fmt.Errorf("want NAME=value with any quotes closed, as in AOC_SESSION=53616c74...; %w", remedy.Remedy("mend or remove that line"))
	}
	for name, value := range values {
		if quoted == "" {
			value = comment.ReplaceAllString(value, "")
		} else if name == inputsDirVar && quoted[0] == '"' {
			value = strings.ReplaceAll(value, `\`, "/")
		}
		if !strings.HasPrefix(quoted, "'") {
			value = reference.ReplaceAllStringFunc(value, func(ref string) string {
				variable := strings.Trim(ref, "${}")
				return cmp.Or(e.values[variable], e.getenv(variable), ref) // the setting's check reports one that is left
			})
		}
		e.values[name] = strings.TrimSpace(value)
	}
	return nil
}

// Lookup returns a setting and where it was found. Empty is the same as unset.
func (e Env) Lookup(name string) (value, origin string) {
	if value := strings.TrimSpace(e.getenv(name)); value != "" {
		return value, Environment
	}
	return e.values[name], File
}

// InFile returns what .env says of a setting, less any variable that is not set.
func (e Env) InFile(name string) string { return reference.ReplaceAllString(e.values[name], "") }

// Fault reports the first line that mentions name and could not be read.
func (e Env) Fault(name string) error {
	for _, line := range e.broken {
		if strings.Contains(strings.ReplaceAll(line.text, "\x00", ""), name) {
			return line.fault
		}
	}
	return nil
}
