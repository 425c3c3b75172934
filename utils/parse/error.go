// Package parse takes numbers and fields out of puzzle text, with errors that
// point at the fault.
package parse

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Errorf returns an error that points at the byte text[offset].
//
// Its message starts with the line and column within text. If text was sliced
// from a larger input, as a line, a block or a field is, a caller that holds
// the whole can find the place in it through the error's method
//
//	Where() (text string, offset int)
func Errorf(text string, offset int, format string, args ...any) error {
	return &placedError{text, min(max(offset, 0), len(text)), fmt.Errorf(format, args...)}
}

type placedError struct {
	text   string
	offset int
	cause  error
}

func (e *placedError) Error() string {
	before := e.text[:e.offset]
	line := strings.Count(before, "\n") + 1
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Sprintf("%d:%d: %v", line, column, e.cause)
}

func (e *placedError) Unwrap() error { return e.cause }

func (e *placedError) Where() (text string, offset int) { return e.text, e.offset }
