package example

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/aoc/aoc/internal/shipped/decode"
)

// Want is the content of a .want file. Its arrays are indexed by part-1.
type Want struct {
	Answers [2]string            // "" where none is given
	Params  [2]map[string]string // those of the part, over those for both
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
	var settings []setting
	for i, line := range strings.Split(text, "\n") {
		settings = append(settings, setting{i + 1, withoutComment(line)})
	}
	return wantOf(name, settings)
}

// A setting is the text of one key=value, and the line that it is on.
type setting struct {
	line int
	text string
}

func wantOf(name string, settings []setting) (Want, error) {
	var want Want
	params := map[string]string{}
	seen := map[string]int{}
	for _, s := range settings {
		fail := func(format string, args ...any) (Want, error) {
			return Want{}, fmt.Errorf("%s:%d: %s", name, s.line, fmt.Sprintf(format, args...))
		}
		if s.text = strings.TrimSpace(s.text); s.text == "" {
			continue
		}
		key, value, ok := strings.Cut(s.text, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if !ok || key == "" {
			return fail("want key=value, such as part1=42, got %q", s.text)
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
		seen[key] = s.line
		var err error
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
