package settings

import (
	"regexp"
	"slices"
	"strings"
)

// hexRun is longer than any hash that a puzzle asks for, and as long as a token.
var hexRun = regexp.MustCompile(`(?:^|[^[:xdigit:]])([[:xdigit:]]{80,160})(?:$|[^[:xdigit:]])`)

// Secret reports whether text holds one of the user's tokens, or what looks like another.
func (s Site) Secret(text string) bool {
	if m := hexRun.FindStringSubmatch(text); m != nil && strings.Trim(m[1], "0123456789") != "" {
		return true
	}
	return slices.ContainsFunc(append([]Token{s.Token}, s.Others...), func(t Token) bool {
		const shortest = 12 // less could be there by chance
		return len(t.Reveal()) >= shortest && strings.Contains(strings.ToLower(text), strings.ToLower(t.Reveal()))
	})
}
