package parse

import (
	"encoding"
	"errors"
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
	if n := strings.Count(pattern, "{}"); n != len(fields) {
		return fmt.Errorf("parse.Scan: the pattern %q has %d {} for %d fields", pattern, n, len(fields))
	}
	const space = " \t\r\n"
	s := scanner{text: text, body: strings.TrimRight(text, space)}
	s.at = skipSpace(s.body, 0)
	literal, pattern, _ := strings.Cut(strings.Trim(pattern, space), "{}")
	for i, field := range fields {
		if err := s.expect(literal); err != nil {
			return err
		}
		literal, pattern, _ = strings.Cut(pattern, "{}")
		if err := s.read(field, literal, i == len(fields)-1); err != nil {
			return err
		}
	}
	if err := s.expect(literal); err != nil {
		return err
	}
	if s.at < len(s.body) {
		return want("nothing more", text, skipSpace(s.body, s.at))
	}
	return nil
}

// MustScan is [Scan] with no error to check: text that does not match stops the
// part, which then fails with the file, line and column.
func MustScan(text, pattern string, fields ...any) {
	if err := Scan(text, pattern, fields...); err != nil {
		panic(err)
	}
}

type scanner struct {
	text string
	body string // text without its final white space
	at   int
}

// match returns how far literal matches at body[at], and what is left of it.
func (s *scanner) match(at int, literal string) (end int, rest string) {
	for literal != "" {
		switch {
		case isSpace(literal[0]) && (at == len(s.body) || isSpace(s.body[at])):
			// The end counts as white space, so that a last list can be empty.
			at, literal = skipSpace(s.body, at), literal[skipSpace(literal, 0):]
		default:
			_, size := utf8.DecodeRuneInString(literal)
			if !strings.HasPrefix(s.body[at:], literal[:size]) {
				return at, literal
			}
			at, literal = at+size, literal[size:]
		}
	}
	return at, ""
}

func (s *scanner) expect(literal string) error {
	end, rest := s.match(s.at, literal)
	if rest != "" {
		return want(strconv.Quote(rest), s.text, end)
	}
	s.at = end
	return nil
}

// read takes one field, which the literal next follows in the pattern.
func (s *scanner) read(field any, next string, last bool) (err error) {
	var signed int64
	var unsigned uint64
	switch field := field.(type) {
	case *int:
		signed, s.at, err = signedAt(s.text, skipSpace(s.body, s.at), strconv.IntSize)
		*field = int(signed)
	case *int64:
		*field, s.at, err = signedAt(s.text, skipSpace(s.body, s.at), 64)
	case *uint:
		unsigned, s.at, err = unsignedAt(s.text, skipSpace(s.body, s.at), strconv.IntSize)
		*field = uint(unsigned)
	case *uint64:
		*field, s.at, err = unsignedAt(s.text, skipSpace(s.body, s.at), 64)
	case *byte:
		if s.at == len(s.body) || s.body[s.at] >= utf8.RuneSelf {
			return want("an ASCII character", s.text, s.at)
		}
		*field, s.at = s.body[s.at], s.at+1
	case *rune:
		if s.at == len(s.body) {
			return want("a character", s.text, s.at)
		}
		r, size := utf8.DecodeRuneInString(s.body[s.at:])
		*field, s.at = r, s.at+size
	case nil, *string, *[]int, *[]string, encoding.TextUnmarshaler:
		return s.readStretch(field, next, last)
	default:
		return fmt.Errorf("parse.Scan: cannot store a field in a %T; pass a pointer such as *int, *string, *byte or *[]int", field)
	}
	return err
}

// readStretch takes a field that has no end of its own.
func (s *scanner) readStretch(field any, next string, last bool) (err error) {
	start := s.at
	if s.at, err = s.find(next, last); err != nil {
		return err
	}
	stretch := s.body[start:s.at]
	switch field := field.(type) {
	case *[]int:
		*field, err = integers(s.text, start, s.at, true)
	case *[]string:
		*field = strings.FieldsFunc(stretch, func(r rune) bool { return r == ',' || r < utf8.RuneSelf && isSpace(byte(r)) })
	case *string:
		if *field = stretch; stretch == "" {
			return want("some text", s.text, start)
		}
	case encoding.TextUnmarshaler:
		if err := field.UnmarshalText([]byte(stretch)); err != nil {
			return fault(s.text, start, "%w", causeOf(err))
		}
	}
	return err
}

// find returns the first place ahead where literal fits. The last literal of a
// pattern must also end the text.
func (s *scanner) find(literal string, last bool) (int, error) {
	if literal == "" {
		if last {
			return len(s.body), nil
		}
		return 0, errors.New("parse.Scan: nothing in the pattern says where a field of text ends; put something between its {} and the next")
	}
	for at := s.at; at <= len(s.body); at++ {
		end, rest := s.match(at, literal)
		if rest == "" && (!last || end == len(s.body)) {
			return at, nil
		}
		if isSpace(literal[0]) {
			at = max(at, skipSpace(s.body, at)-1) // the rest of a run of spaces fits no better
		}
	}
	return 0, want(strconv.Quote(literal), s.text, len(s.body))
}
