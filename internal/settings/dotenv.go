package settings

import (
	"regexp"
	"strings"

	"github.com/joho/godotenv"
)

// godotenv would read $UNSET as nothing and C:\new as two lines, so those characters
// pass through it in disguise.
var (
	disguise = strings.NewReplacer(`\"`, `\"`, "$", "\uE000", `\`, "\uE001")
	reveal   = strings.NewReplacer("\uE000", "$", "\uE001", `\`)
	// A backslash before the last quote ends a path, as in "C:\aoc\", and escapes nothing.
	lastQuote = regexp.MustCompile(`\\("[^"]*)$`)
)

// parseStatement is a [dotenv.Parser].
func parseStatement(statement string) (map[string]string, error) {
	statement = lastQuote.ReplaceAllString(statement, "\uE001$1")
	values, err := godotenv.Unmarshal(disguise.Replace(statement) + " \n")
	for name, value := range values {
		values[name] = reveal.Replace(value)
	}
	return values, err
}
