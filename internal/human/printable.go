package human

import (
	"strings"
	"unicode"
)

// Text makes text from the site safe to show and to put in files. It removes
// what a terminal or a compiler would act on instead of showing: control
// characters but \n and \t, marks that reorder text, and byte-order marks. What
// is left of an escape sequence is ordinary text, in valid UTF-8.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == '\uFEFF':
			return -1
		}
		return r
	}, s)
}

// Line is [Text] on one line, with single spaces between words and none around them.
func Line(s string) string {
	return strings.Join(strings.Fields(Text(s)), " ")
}

// Comment is a [Line] that cannot end a Go comment of either kind.
func Comment(s string) string {
	return strings.ReplaceAll(Line(s), "*/", "* /")
}

// Indent returns text with spaces before each line, and a final newline.
func Indent(text string, spaces int) string {
	margin := strings.Repeat(" ", spaces)
	return margin + strings.ReplaceAll(text, "\n", "\n"+margin) + "\n"
}
