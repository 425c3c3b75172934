package readme

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/aoc/aoc/internal/human"
)

const (
	beginMarker = "<!-- aoc:begin -->"
	endMarker   = "<!-- aoc:end -->"
)

// A marker is a line of a page that holds one of the two comments.
type marker struct {
	begins     bool
	alone      bool // nothing else is on the line
	line       int
	start, end int // the line's bytes, with its line end
}

// splice returns a page with block between its markers, which are added at the end
// if it has neither. Every other byte stays. Errors call the page name.
func splice(name string, page []byte, block string) ([]byte, error) {
	if !utf8.Valid(page) || bytes.IndexByte(page, 0) >= 0 {
		return nil, fmt.Errorf("%s is not text in UTF-8; %w", name, human.Remedy("save it as UTF-8"))
	}
	found := markers(page)
	if len(found) == 0 {
		page = slices.Concat(page, withLineEnds(gapAfter(page)+beginMarker+"\n"+endMarker+"\n", page))
		if found = markers(page); len(found) == 0 {
			return nil, fmt.Errorf("%s ends inside a block of code; %w", name, human.Remedy("close its fence"))
		}
	}
	if at, err := check(found); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, at.line, err)
	}
	begin, end := found[0], found[1]
	return slices.Concat(page[:begin.end], withLineEnds(block, page[begin.start:begin.end]), page[end.start:]), nil
}

// check reports markers that are not one pair, and the first that is out of place.
func check(found []marker) (marker, error) {
	const pair = human.Remedy("keep one " + beginMarker + " and, further down, one " + endMarker)
	for i, m := range found {
		switch {
		case !m.alone:
			return m, fmt.Errorf("a marker shares its line; %w", human.Remedy("give it a line of its own"))
		case i == 0 && !m.begins:
			return m, fmt.Errorf("this end marker has no begin marker above it; %w", pair)
		case i > 0 && m.begins:
			return m, fmt.Errorf("this is a second begin marker; %w", pair)
		case i > 1:
			return m, fmt.Errorf("this is a second end marker; %w", pair)
		}
	}
	if len(found) == 1 {
		return found[0], fmt.Errorf("this begin marker has no end marker below it; %w", pair)
	}
	return marker{}, nil
}

// markers finds those of a page, but for any that it only shows, as code.
func markers(page []byte) (found []marker) {
	body := bytes.TrimPrefix(page, []byte("\uFEFF"))
	skipped, shown := len(page)-len(body), code(body)
	for _, m := range regexp.MustCompile(`<!--[ \t]*aoc:(begin|end)[ \t]*-->`).FindAllSubmatchIndex(body, -1) {
		if slices.ContainsFunc(shown, func(s text.Segment) bool { return s.Start <= m[0] && m[0] < s.Stop }) {
			continue
		}
		start := bytes.LastIndexByte(body[:m[0]], '\n') + 1
		line, _, _ := bytes.Cut(body[start:], []byte("\n"))
		found = append(found, marker{
			begins: string(body[m[2]:m[3]]) == "begin", alone: len(bytes.TrimSpace(line)) == m[1]-m[0],
			line: 1 + bytes.Count(body[:start], []byte("\n")), start: skipped + start, end: skipped + start + len(line) + 1,
		})
	}
	return found
}

// code returns the stretches of Markdown that are blocks or spans of code.
func code(source []byte) (stretches []text.Segment) {
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		if kind := node.Kind(); kind == ast.KindFencedCodeBlock || kind == ast.KindCodeBlock {
			stretches = append(stretches, node.Lines().Sliced(0, node.Lines().Len())...)
		} else if words, ok := node.(*ast.Text); ok && node.Parent().Kind() == ast.KindCodeSpan {
			stretches = append(stretches, words.Segment)
		}
		return ast.WalkContinue, nil
	})
	return stretches
}

// gapAfter returns what it takes to leave one blank line after a page's text.
func gapAfter(page []byte) string {
	body := strings.TrimPrefix(string(page), "\uFEFF")
	if body == "" {
		return ""
	}
	ends := strings.Count(body[len(strings.TrimRight(body, "\r\n")):], "\n")
	return strings.Repeat("\n", max(2-ends, 0))
}

// withLineEnds returns lines that end as those of model do.
func withLineEnds(lines string, model []byte) []byte {
	if bytes.Contains(model, []byte("\r\n")) {
		lines = strings.ReplaceAll(lines, "\n", "\r\n")
	}
	return []byte(lines)
}
