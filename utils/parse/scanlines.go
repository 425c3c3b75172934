package parse

import (
	"iter"
	"strings"
)

// MustScanLines does a [MustScan] of each line of text that is not blank, and
// yields the line once fields hold what it says:
//
//	for range parse.MustScanLines(text, "move {} from {}", &count, &name) {
//		total[name] += count
//	}
//
// It studies the pattern only once, so it is several times as fast as a loop of
// your own.
func MustScanLines(text, pattern string, fields ...any) iter.Seq[string] {
	return func(yield func(string) bool) {
		f := formOf(pattern, fields)
		for start, end := 0, 0; start < len(text); start = end + 1 {
			if end = f.fill(text, start); end <= start {
				if end = lineEnd(text, start); skipSpace(text[:end], start) == end {
					continue
				}
				MustScan(text[start:end], pattern, fields...)
			}
			if !yield(text[start:end]) {
				return
			}
		}
	}
}

// A form is a pattern taken apart, for the lines that follow it to the letter.
// It leaves every other line to Scan, and so has no errors of its own.
type form struct {
	lead  string
	slots []slot // none if the pattern is beyond a form
}

// A slot is a field, as one of three pointers, and the text that follows it.
type slot struct {
	number *int
	char   *byte
	word   *string
	then   string
}

func formOf(pattern string, fields []any) form {
	if strings.Count(pattern, "{}") != len(fields) || strings.Contains(pattern, "\n") {
		return form{}
	}
	f := form{slots: make([]slot, len(fields))}
	f.lead, pattern, _ = strings.Cut(pattern, "{}")
	for i, field := range fields {
		s := &f.slots[i]
		s.then, pattern, _ = strings.Cut(pattern, "{}")
		s.number, _ = field.(*int)
		s.char, _ = field.(*byte)
		if s.then != "" || i == len(fields)-1 {
			s.word, _ = field.(*string)
		}
		if s.number == nil && s.char == nil && s.word == nil {
			return form{}
		}
	}
	return f
}

// fill reads the line that starts at text[at]. It returns where the line ends, or
// 0 if it is for Scan to read.
func (f *form) fill(text string, at int) (end int) {
	if len(f.slots) == 0 || f.lead != "" && !strings.HasPrefix(text[at:], f.lead) {
		return 0
	}
	at += len(f.lead)
	for i := range f.slots {
		if uint(at) >= uint(len(text)) {
			return 0
		}
		var ok bool
		switch s, c := &f.slots[i], text[at]; {
		case s.number != nil && c != '-':
			*s.number, at, ok = plainAt(text, at)
		case s.number != nil:
			*s.number, at, ok = plainAt(text, at+1)
			*s.number = -*s.number
		case s.char != nil:
			*s.char, at, ok = c, at+1, ' ' < c && c <= '~'
		default:
			end := wordEnd(text, at, s.then)
			*s.word, at, ok = text[at:end], end, end > at
		}
		then := f.slots[i].then
		if !ok || then != "" && (at >= len(text) || text[at] != then[0]) || len(then) > 1 && !strings.HasPrefix(text[at:], then) {
			return 0
		}
		at += len(then)
	}
	if at < len(text) && text[at] != '\n' {
		return 0
	}
	return at
}

// wordEnd returns the first place from text[at] on that has white space or the
// first byte of then.
func wordEnd(text string, at int, then string) int {
	stop := byte(' ')
	if then != "" {
		stop = then[0]
	}
	for uint(at) < uint(len(text)) && text[at] > ' ' && text[at] != stop {
		at++
	}
	return at
}
