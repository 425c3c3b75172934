package example

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"unicode"

	"github.com/aoc/aoc/internal/shipped/decode"
)

// Want is the content of a .want file. Its arrays are indexed by part-1.
type Want struct {
	Answers [2]string         // "" where none is given
	Params  [2]map[string]int // those of the part, over those for both
}

// Parts returns the parts that have an answer, or both if neither has.
func (w Want) Parts() []int {
	switch {
	case w.Answers[0] != "" && w.Answers[1] == "":
		return []int{1}
	case w.Answers[0] == "" && w.Answers[1] != "":
		return []int{2}
	}
	return []int{1, 2}
}

// ParseWant reads lines of key=value. Errors start with name and the line.
func ParseWant(name string, raw []byte) (Want, error) {
	text, err := decode.Text(name, raw)
	if err != nil {
		return Want{}, err
	}
	var want Want
	params := map[string]int{}
	seen := map[string]int{}
	for i, line := range strings.Split(text, "\n") {
		fail := func(format string, args ...any) (Want, error) {
			return Want{}, fmt.Errorf("%s:%d: %s", name, i+1, fmt.Sprintf(format, args...))
		}
		if line = strings.TrimSpace(withoutComment(line)); line == "" {
			continue
		}
		key, value, ok := strings.Cut(line, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if !ok || key == "" {
			return fail("want key=value, such as part1=42, got %q", line)
		}
		if value == "" {
			continue // not filled in yet
		}
		if lower := strings.ToLower(key); lower == "part1" || lower == "part2" {
			key = lower
		}
		if first, again := seen[key]; again {
			return fail("%s is already set on line %d; remove one of them", key, first)
		}
		seen[key] = i + 1
		if key == "part1" || key == "part2" {
			want.Answers[key[4]-'1'] = value
		} else if params[key], err = ParseParam(key, value); err != nil {
			return fail("%v", err)
		}
	}
	want.Params = SplitParams(params)
	return want, nil
}

// withoutComment cuts at a '#' that starts the line or follows a space, unless
// it begins the value.
func withoutComment(line string) string {
	for i, r := range line {
		before := strings.TrimRightFunc(line[:i], unicode.IsSpace)
		if r != '#' || before != "" && len(before) == i {
			continue
		}
		rest := line[i+1:]
		beginsValue := strings.Index(before, "=") == len(before)-1 && before != "" &&
			rest != "" && !strings.HasPrefix(rest, " ")
		if !beginsValue {
			return before
		}
	}
	return line
}

// ParseParam checks a parameter's key, NAME or part1.NAME or part2.NAME, and
// returns its value.
func ParseParam(key, value string) (int, error) {
	_, name := cutPart(key)
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	numberedPart := strings.TrimRight(strings.ToLower(name), "_-0123456789") == "part"
	if name == "" || strings.ContainsFunc(name, odd) || numberedPart {
		return 0, fmt.Errorf("unknown key %q; want part1, part2, or a parameter such as steps or part2.steps", key)
	}
	n, err := strconv.Atoi(value)
	if err != nil {
		return 0, fmt.Errorf("the parameter %s must be an integer, got %q", key, value)
	}
	return n, nil
}

// SplitParams gives each part the parameters that apply to it.
func SplitParams(params map[string]int) [2]map[string]int {
	byPart := [3]map[string]int{{}, {}, {}}
	for key, value := range params {
		part, name := cutPart(key)
		byPart[part][name] = value
	}
	split := [2]map[string]int{maps.Clone(byPart[0]), byPart[0]}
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
