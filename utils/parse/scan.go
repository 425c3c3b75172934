package parse

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Scan matches the whole of text to a pattern, and stores what stands at each
// {} in the next of fields:
//
//	err := parse.Scan(line, "move {} from {} to {}", &count, &from, &to)
//
// White space in the pattern matches any amount of it but none, line ends
// included, and white space around the text is ignored. All else must match
// exactly. What a field takes depends on its type:
//
//	*int, *int64    a number, after any white space
//	*uint, *uint64  the same, with no sign
//	*byte, *rune    one character
//	*string         all up to where the pattern's next words fit; not nothing
//	*[]int          the [Ints] in that text
//	*[]string       the words in that text, between commas or white space
//	nil             that text, which is dropped and may be empty
//
// An [encoding.TextUnmarshaler], such as a *big.Int, is given what a string
// would take. A field is never revisited to make a later one fit.
func Scan(text, pattern string, fields ...any) error {
	if scanExact(text, pattern, fields) {
		return nil
	}
	return scan(text, pattern, fields)
}

// MustScan is [Scan] with no error to check: text that does not match stops the
// part, which then fails with the file, line and column.
//
// Go puts every variable that either is given on the heap. Declaring them before
// a loop, and not in it, saves an allocation for each on every line.
func MustScan(text, pattern string, fields ...any) {
	if scanExact(text, pattern, fields) {
		return
	}
	if err := scan(text, pattern, fields); err != nil {
		panic(err)
	}
}

func scan(text, whole string, fields []any) error {
	if n := strings.Count(whole, "{}"); n != len(fields) {
		return fmt.Errorf("parse.Scan: the pattern %q has %d {} for %d fields", whole, n, len(fields))
	}
	body := trimEnd(text)
	at, pattern := match(body, skipSpace(body, 0), trimEnd(whole[skipSpace(whole, 0):]))
	for i, field := range fields {
		if !atField(pattern) {
			break
		}
		next := pattern[len("{}"):]
		end, err := read(field, text, body, at, next, i == len(fields)-1)
		if err != nil {
			return err
		}
		at, pattern = match(body, end, next)
	}
	if pattern != "" {
		return mismatch(text, at, pattern)
	}
	if at < len(body) {
		return want("nothing more", text, skipSpace(body, at))
	}
	return nil
}

func atField(pattern string) bool { return len(pattern) >= 2 && pattern[:2] == "{}" }

// match follows pattern from body[at] on, up to its next {} or as far as it
// fits. It returns where that is, and what is left of the pattern.
func match(body string, at int, pattern string) (end int, rest string) {
	for p := 0; uint(p) < uint(len(pattern)); {
		c, more := pattern[p], uint(at) < uint(len(body))
		switch {
		case isSpace(c) && (!more || isSpace(body[at])):
			// The end counts as white space, so that a last list can be empty.
			at, p = skipSpace(body, at), skipSpace(pattern, p+1)
		case more && body[at] == c && !atField(pattern[p:]):
			at, p = at+1, p+1
		default:
			// A character of several bytes fits whole or not at all.
			for p > 0 && !utf8.RuneStart(pattern[p]) && pattern[p-1] >= utf8.RuneSelf {
				at, p = at-1, p-1
			}
			return at, pattern[p:]
		}
	}
	return at, ""
}

// mismatch returns the error for a pattern that does not fit at text[at].
func mismatch(text string, at int, pattern string) error {
	literal, _, _ := strings.Cut(pattern, "{}")
	return want(strconv.Quote(literal), text, at)
}
