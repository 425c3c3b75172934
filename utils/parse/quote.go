package parse

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// want returns the error for finding something else at text[offset].
func want(what, text string, offset int) error {
	got := "the end of the line"
	if offset < len(text) && text[offset] != '\n' {
		r, _ := utf8.DecodeRuneInString(text[offset:])
		got = strconv.QuoteRune(r)
	}
	return fault(text, offset, "want %s, got %s", what, got)
}

// fault is Errorf with the line quoted, or as much of a long line as is near
// the place.
func fault(text string, offset int, format string, args ...any) error {
	const reach = 40
	before := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
	after, _, _ := strings.Cut(text[offset:], "\n")
	if len(before) > reach {
		before = "..." + strings.ToValidUTF8(before[len(before)-reach:], "")
	}
	if len(after) > reach {
		after = strings.ToValidUTF8(after[:reach], "") + "..."
	}
	return Errorf(text, offset, "%w in %q", fmt.Errorf(format, args...), before+after)
}
