package example

import (
	"fmt"
	"maps"
	"strings"
	"unicode"

	"github.com/aoc/aoc/internal/shipped/decode"
)

// ParseParam checks a parameter's key, NAME or part1.NAME or part2.NAME, and
// returns its value. Only the solution knows whether that must be a number.
func ParseParam(key, value string) (string, error) {
	_, name := cutPart(key)
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	numberedPart := strings.TrimRight(strings.ToLower(name), "_-0123456789") == "part"
	if name == "" || strings.ContainsFunc(name, odd) || numberedPart {
		return "", fmt.Errorf("unknown key %q; want part1, part2, or a parameter such as steps or part2.steps", key)
	}
	if value == "" {
		return "", fmt.Errorf("the parameter %s has no value", key)
	}
	return value, nil
}

// SplitParams gives each part the parameters that apply to it.
func SplitParams(params map[string]string) [2]map[string]string {
	byPart := [3]map[string]string{{}, {}, {}}
	for key, value := range params {
		part, name := cutPart(key)
		byPart[part][name] = value
	}
	split := [2]map[string]string{maps.Clone(byPart[0]), byPart[0]}
	maps.Copy(split[0], byPart[1])
	maps.Copy(split[1], byPart[2])
	return split
}

// cutPart returns part 0 for a key that applies to both.
func cutPart(key string) (part int, name string) {
	for part, prefix := range []string{"part1.", "part2."} {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			return part + 1, name
		}
	}
	return 0, key
}

// SameParam reports whether two values are the same text, or the same number
// typed in two ways.
func SameParam(a, b string) bool {
	m, aIsWhole := decode.Whole(a)
	n, bIsWhole := decode.Whole(b)
	return a == b || aIsWhole && bIsWhole && m == n
}
