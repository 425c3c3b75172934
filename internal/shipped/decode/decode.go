// Package decode turns the bytes of a file into the text that a solution sees.
package decode

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\uFEFF"

// Text decodes UTF-8, or UTF-16 with a byte-order mark, and normalises it.
// Errors start with name.
func Text(name string, raw []byte) (string, error) {
	text, valid := fromBytes(raw)
	if !valid || strings.Contains(text, "\x00") {
		return "", fmt.Errorf("%s: not text in UTF-8, or in UTF-16 with a byte-order mark; save the file as UTF-8", name)
	}
	return Normalize(text), nil
}

// Loosely is [Text] for a file of settings, in which a stray byte spoils only its
// own line. It becomes U+FFFD.
func Loosely(raw []byte) string {
	text, _ := fromBytes(raw)
	return Normalize(strings.ToValidUTF8(text, "\uFFFD"))
}

func fromBytes(raw []byte) (text string, valid bool) {
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}):
		return fromUTF16(raw, binary.LittleEndian)
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}):
		return fromUTF16(raw, binary.BigEndian)
	}
	return string(raw), utf8.Valid(raw)
}

func fromUTF16(raw []byte, order binary.ByteOrder) (text string, valid bool) {
	units := make([]uint16, len(raw)/2)
	for i := range units {
		units[i] = order.Uint16(raw[2*i:])
	}
	runes := utf16.Decode(units)
	return string(runes), len(raw)%2 == 0 && slices.Equal(utf16.Encode(runes), units)
}

// Normalize drops a byte-order mark and final newlines, and makes every line
// end "\n". Spaces are data and stay.
func Normalize(text string) string {
	text = strings.TrimLeft(text, byteOrderMark)
	if strings.Contains(text, "\r") {
		// CR CR LF is what a CRLF file becomes when it is written in text mode on Windows.
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	return strings.TrimRight(text, "\n")
}
