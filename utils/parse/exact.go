package parse

import (
	"unicode/utf8"

	"github.com/aoc/aoc/internal/shipped/eight"
)

// scanExact is the quick way through a line like most: its white space is just
// as in the pattern, and each field of text ends where it first could. It
// returns false for anything else, which is no fault until [scan] says so.
func scanExact(text, pattern string, fields []any) bool {
	if text == "" || text[len(text)-1] <= ' ' {
		return false
	}
	at, p := 0, 0
	// A field of text is left alone until what follows it is known to fit.
	var waiting *string
	var stretch string
	for i := 0; ; i++ {
		for p+8 <= len(pattern) && pattern[p] != '{' && pattern[p+1] != '{' && at+8 <= len(text) {
			word := eight.Load(pattern[p : p+8])
			if word != eight.Load(text[at:at+8]) || eight.Equal(word, '{') != 0 {
				break
			}
			at, p = at+8, p+8
		}
		for ; uint(p) < uint(len(pattern)) && pattern[p] != '{'; at, p = at+1, p+1 {
			if uint(at) >= uint(len(text)) || text[at] != pattern[p] {
				return false
			}
		}
		done := uint(i) >= uint(len(fields))
		if done && (p < len(pattern) || at < len(text)) || !done && (at >= len(text) || !atField(pattern[p:])) {
			return false
		}
		if waiting != nil {
			*waiting, waiting = stretch, nil
		}
		if p += len("{}"); done {
			return true
		}
		c, ok := text[at], false
		switch field := fields[i].(type) {
		case *int:
			if c == '-' {
				*field, at, ok = plainAt(text, at+1)
				*field = -*field
			} else {
				*field, at, ok = plainAt(text, at)
			}
		case *byte:
			if ok = ' ' < c && c < utf8.RuneSelf; ok {
				*field, at = c, at+1
			}
		case *string:
			end := firstEnd(text, at, pattern[p:])
			waiting, stretch, at, ok = field, text[at:end], end, end > at && c > ' '
		}
		if !ok {
			return false
		}
	}
}

// firstEnd returns the first place from text[at] on where next could begin. If
// next may begin with a field there is no telling, and it returns at.
func firstEnd(text string, at int, next string) int {
	switch {
	case next == "":
		return len(text)
	case next[0] == '{':
		return at
	}
	for c := next[0]; uint(at) < uint(len(text)) && text[at] != c && (c > ' ' || text[at] > ' '); {
		at++
	}
	return at
}
