package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/decode"
)

const dotenvName = ".env"

// Libraries for .env files read $UNSET as nothing, take the backslashes of a
// Windows path for escapes, and give up on the whole file at one bad line.
var (
	// A statement is a name and its value, or else any one line. ~ stands for a space.
	statement = regexp.MustCompile(strings.ReplaceAll(
		`(?m)^~*(?:export~+)?([\pL\d_.]+)~*[=:]~*(?:(?:"(.*?|[^"]*)"|'([^']*)'|)~*(?:#.*)?|([^\s"'#].*?)(?:~+#.*|~*))$|^.*$`, "~", `[\t\pZ]`))
	reference = regexp.MustCompile(`\$\w+|\$\{\w+\}`)
	// Appending to a file that lacks its final newline glues a setting onto its last line.
	glued = regexp.MustCompile(`[[:alnum:]./=)](?:export )?(?:AOC_[A-Z_]+|` + otherSessionVar + `)=`)
)

// dotenv is what could be read of a .env file, and the lines that could not.
type dotenv struct {
	values map[string]string
	broken []brokenLine
}

type brokenLine struct {
	text  string // may hold the token: never shown
	fault error
}

// readText reads a file in UTF-8, or in UTF-16 with a byte-order mark.
func readText(path string) (string, error) {
	raw, err := os.ReadFile(path)
	if err == nil {
		raw, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	}
	return decode.Normalize(string(raw)), err
}

func readDotenv(getenv func(string) string, root string) (dotenv, error) {
	path := filepath.Join(root, dotenvName)
	// Python users give this name to the folder of a virtual environment.
	if info, err := os.Stat(path); root == "" || errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return dotenv{}, nil
	}
	text, err := readText(path)
	if err != nil {
		return dotenv{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	file, line := dotenv{values: map[string]string{}}, 1
	for _, m := range statement.FindAllStringSubmatch(text, -1) {
		if err := file.add(getenv, strings.TrimSpace(m[0]), m[1], m[2], m[3], m[4]); err != nil {
			file.broken = append(file.broken, brokenLine{m[0], fmt.Errorf("%s:%d: %w", dotenvName, line, err)})
		}
		line += strings.Count(m[0], "\n") + 1
	}
	return file, nil
}

// add takes in a statement, whose value is in double quotes, single quotes or none.
func (d dotenv) add(getenv func(string) string, text, name, double, single, bare string) error {
	switch {
	case glued.MatchString(text):
		return fmt.Errorf("a setting is glued onto the end of this line; %w", human.Remedy("give it a line of its own"))
	case strings.Contains(text, "\x00"):
		return fmt.Errorf("this line is in UTF-16, as PowerShell's >> writes it; %w", human.Remedy("type it again, and save the file as UTF-8"))
	case name == "" && text != "" && text[0] != '#':
		return fmt.Errorf("want NAME=value with any quotes closed, as in %s=53616c74...; %w", sessionVar, human.Remedy("mend or remove that line"))
	}
	if name == inputsDirVar {
		double = strings.ReplaceAll(double, `\`, "/")
	}
	d.values[name] = strings.TrimSpace(single + reference.ReplaceAllStringFunc(double+bare, func(ref string) string {
		variable := strings.Trim(ref, "${}")
		return cmp.Or(d.values[variable], getenv(variable), ref) // the setting's check reports one that is left
	}))
	return nil
}

// fault reports the first line that mentions name and could not be read.
func (d dotenv) fault(name string) error {
	for _, line := range d.broken {
		if strings.Contains(strings.ReplaceAll(line.text, "\x00", ""), name) {
			return line.fault
		}
	}
	return nil
}
