package parse

import (
	"encoding"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// read takes one of Scan's fields from body[at], and returns where it ends. The
// body is text less its final white space, and next is the rest of the pattern.
func read(field any, text, body string, at int, next string, last bool) (end int, err error) {
	var signed int64
	var unsigned uint64
	switch field := field.(type) {
	case *int:
		signed, end, err = signedAt(text, skipSpace(body, at), strconv.IntSize)
		*field = int(signed)
	case *int64:
		*field, end, err = signedAt(text, skipSpace(body, at), 64)
	case *uint:
		unsigned, end, err = unsignedAt(text, skipSpace(body, at), strconv.IntSize)
		*field = uint(unsigned)
	case *uint64:
		*field, end, err = unsignedAt(text, skipSpace(body, at), 64)
	case *byte:
		if at == len(body) || body[at] >= utf8.RuneSelf {
			return 0, want("an ASCII character", text, at)
		}
		*field, end = body[at], at+1
	case *rune:
		if at == len(body) {
			return 0, want("a character", text, at)
		}
		r, size := utf8.DecodeRuneInString(body[at:])
		*field, end = r, at+size
	case nil, *string, *[]int, *[]string, encoding.TextUnmarshaler:
		if end, err = find(text, body, at, next, last); err == nil {
			err = store(field, text, at, end)
		}
	default:
		err = fmt.Errorf("parse.Scan: cannot store a field in a %T; pass a pointer such as *int, *string, *byte or *[]int", field)
	}
	return end, err
}

// find returns where a field with no end of its own ends: at the first place
// from body[start] on where next fits. After the last field, next must also end
// the text.
func find(text, body string, start int, next string, last bool) (int, error) {
	if next == "" {
		return len(body), nil
	}
	if atField(next) {
		return 0, errors.New("parse.Scan: nothing in the pattern says where a field of text ends; put something between its {} and the next")
	}
	word := next[skipSpace(next, 0):]
	if atField(word) {
		for start < len(body) && !isSpace(body[start]) {
			start++
		}
		return start, nil
	}
	// Only a place that has the first character of the word is worth trying.
	for from := start; ; from++ {
		n := strings.IndexByte(body[from:], word[0])
		if n < 0 {
			return 0, mismatch(text, len(body), next)
		}
		from += n
		at := from
		if len(word) < len(next) {
			at = start + len(trimEnd(body[start:from]))
		}
		if end, rest := match(body, at, next); (rest == "" || atField(rest)) && (!last || end == len(body)) {
			return at, nil
		}
	}
}

// store puts text[start:end] in a field.
func store(field any, text string, start, end int) error {
	stretch := text[start:end]
	switch field := field.(type) {
	case *string:
		if *field = stretch; stretch == "" {
			return want("some text", text, start)
		}
	case *[]int:
		var room [32]int
		all, bad := appendInts(room[:0], stretch, true)
		if *field = nil; bad >= 0 {
			return tooLarge(text, start+bad, strconv.IntSize)
		}
		if len(all) > 0 {
			kept := make([]int, len(all))
			copy(kept, all)
			*field = kept
		}
	case *[]string:
		*field = words(stretch)
	case encoding.TextUnmarshaler:
		if err := field.UnmarshalText([]byte(stretch)); err != nil {
			return fault(text, start, "%w", causeOf(err))
		}
	}
	return nil
}

// words returns what lies between commas and white space.
func words(text string) []string {
	found := make([]string, 0, 64) // on the stack, until the count is known
	start := 0
	for i := range len(text) {
		if c := text[i]; c <= ',' && (c == ',' || isSpace(c)) {
			if i > start {
				found = append(found, text[start:i])
			}
			start = i + 1
		}
	}
	if start < len(text) {
		found = append(found, text[start:])
	}
	kept := make([]string, len(found))
	copy(kept, found)
	return kept
}
