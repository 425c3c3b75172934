package parse

import (
	"errors"
	"strings"
)

// Lines returns what read makes of each line of text that is not blank. It
// stops at the first error, which it points at that line if it has no place.
func Lines[T any](text string, read func(line string) (T, error)) ([]T, error) {
	var values []T
	start := 0
	for line := range strings.SplitSeq(text, "\n") {
		if skipSpace(line, 0) < len(line) {
			value, err := read(line)
			if err != nil {
				return nil, onLine(err, text, start, line)
			}
			values = append(values, value)
		}
		start += len(line) + 1
	}
	return values, nil
}

// onLine places an error that came from line, which starts at text[start].
func onLine(err error, text string, start int, line string) error {
	placed, ok := errors.AsType[*placedError](err)
	if !ok || placed.text == "" || !strings.Contains(text, placed.text) {
		// An empty field or an altered copy cannot be found again.
		return fault(text, start, "%w", causeOf(err))
	}
	if at := strings.Index(line, placed.text); at >= 0 && at == strings.LastIndex(line, placed.text) {
		return Errorf(text, start+at+placed.offset, "%w", causeOf(err))
	}
	return err // only its address tells which field it is
}

// causeOf returns err without the line and column in its message.
func causeOf(err error) error {
	placed, ok := errors.AsType[*placedError](err)
	if !ok {
		return err
	}
	return reworded{strings.Replace(err.Error(), placed.Error(), placed.cause.Error(), 1), err}
}

type reworded struct {
	message string
	cause   error
}

func (e reworded) Error() string { return e.message }
func (e reworded) Unwrap() error { return e.cause }

// Must returns value, or panics with err. It is for code in a hurry:
//
//	numbers := parse.Must(parse.Ints(line))
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
