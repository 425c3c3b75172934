package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/joho/godotenv"

	"github.com/aoc/aoc/internal/shipped/decode"
)

const dotenvName = ".env"

// In double quotes, godotenv takes the backslashes of a Windows path for escapes.
var quotedInputsDir = regexp.MustCompile(inputsDirVar + `[ \t]*=[ \t]*"[^"\n]*"`)

// dotenv is what could be read of a .env file, and the lines that could not.
type dotenv struct {
	values map[string]string
	broken []brokenLine
}

type brokenLine struct {
	number int
	text   string // may hold the token: never shown
}

func readDotenv(getenv func(string) string, root string) (dotenv, error) {
	if root == "" {
		return dotenv{}, nil
	}
	path := filepath.Join(root, dotenvName)
	raw, err := os.ReadFile(path)
	if err != nil {
		// Python users give this name to the folder of a virtual environment.
		if info, _ := os.Stat(path); errors.Is(err, fs.ErrNotExist) || info != nil && info.IsDir() {
			return dotenv{}, nil
		}
		return dotenv{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	return parseDotenv(getenv, lenientText(raw)), nil
}

// lenientText decodes raw. A stray byte, as in a comment saved in a Windows
// code page, spoils only its own line.
func lenientText(raw []byte) string {
	if text, err := decode.Text("", raw); err == nil {
		return text
	}
	return decode.Normalize(strings.ToValidUTF8(string(raw), "\uFFFD"))
}

// parseDotenv drops godotenv's errors, which quote the file, and finds the
// lines at fault by trying each alone.
func parseDotenv(getenv func(string) string, text string) dotenv {
	var file dotenv
	var err error
	text = quotedInputsDir.ReplaceAllStringFunc(text, func(s string) string { return strings.ReplaceAll(s, `\`, "/") })
	outer := outerVariables(getenv, text)
	if file.values, err = godotenv.Unmarshal(outer + text + "\n"); err != nil {
		var good strings.Builder
		for i, line := range strings.Split(text, "\n") {
			if _, err := godotenv.Unmarshal(line + "\n"); err != nil {
				file.broken = append(file.broken, brokenLine{i + 1, line})
			} else {
				good.WriteString(line + "\n")
			}
		}
		file.values, _ = godotenv.Unmarshal(outer + good.String())
	}
	for name, value := range file.values {
		if strings.HasPrefix(value, "#") { // godotenv takes the comment of "NAME= # note" for its value
			value = ""
		}
		file.values[name] = strings.TrimSpace(value)
	}
	return file
}

// outerVariables defines the environment's variables that text refers to.
// Without that, godotenv would quietly read $HOME/inputs as /inputs.
func outerVariables(getenv func(string) string, text string) string {
	var lines strings.Builder
	os.Expand(text, func(name string) string {
		if value := getenv(name); value != "" {
			line := name + "='" + value + "'\n"
			if _, err := godotenv.Unmarshal(line); err == nil {
				lines.WriteString(line)
			}
		}
		return ""
	})
	return lines.String()
}

// err reports the first line that could not be read.
func (d dotenv) err() error { return d.errAbout("") }

// errAbout reports the first line that mentions name and could not be read.
func (d dotenv) errAbout(name string) error {
	for _, line := range d.broken {
		if strings.Contains(line.text, name) {
			return fmt.Errorf("%s:%d: want NAME=value with any quotes closed, as in %s=53616c74...; mend or remove that line",
				dotenvName, line.number, sessionVar)
		}
	}
	return nil
}
