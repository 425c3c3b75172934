// Package decode turns the bytes of a file into the text that a solution sees.
package decode

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\uFEFF"

// Text decodes UTF-8, or UTF-16 with a byte-order mark, and normalises it.
// Errors start with name, and the line and column of the fault.
func Text(name string, raw []byte) (string, error) {
	var text string
	var whole bool
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}):
		text, whole = fromUTF16(raw, binary.LittleEndian)
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}):
		text, whole = fromUTF16(raw, binary.BigEndian)
	default:
		text, whole = validUTF8(string(raw))
	}
	if before, _, found := strings.Cut(text, "\x00"); found {
		text, whole = before, false
	}
	if !whole {
		good := unify(text)
		return "", fmt.Errorf("%s:%s: not text in UTF-8, or in UTF-16 with a byte-order mark; save the file as UTF-8",
			name, Position(good, len(good)))
	}
	return Normalize(text), nil
}

// Normalize drops a byte-order mark and final newlines, and makes every line
// end "\n". Spaces are data and stay.
func Normalize(text string) string { return strings.TrimRight(unify(text), "\n") }

func unify(text string) string {
	text = strings.TrimLeft(text, byteOrderMark)
	if strings.IndexByte(text, '\r') < 0 {
		return text
	}
	// CR CR LF is what a CRLF file becomes when it is written in text mode on Windows.
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

// Position returns the place of text[offset] as "line:column", counting from 1.
func Position(text string, offset int) string {
	before := text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("%d:%d", strings.Count(before, "\n")+1, utf8.RuneCountInString(line)+1)
}

// validUTF8 returns text up to its first fault.
func validUTF8(text string) (valid string, whole bool) {
	if utf8.ValidString(text) {
		return text, true
	}
	for i := 0; ; {
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == utf8.RuneError && size == 1 {
			return text[:i], false
		}
		i += size
	}
}

// fromUTF16 decodes raw up to its first fault.
func fromUTF16(raw []byte, order binary.ByteOrder) (valid string, whole bool) {
	var text strings.Builder
	for len(raw) >= 2 {
		r, size := rune(order.Uint16(raw)), 2
		if utf16.IsSurrogate(r) {
			if len(raw) < 4 {
				break
			}
			if r, size = utf16.DecodeRune(r, rune(order.Uint16(raw[2:]))), 4; r == utf8.RuneError {
				break
			}
		}
		text.WriteRune(r)
		raw = raw[size:]
	}
	return text.String(), len(raw) == 0
}
