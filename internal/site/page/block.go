package page

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A Style is a set of ways in which text stands out.
type Style uint8

// The styles of the site's text.
const (
	Code Style = 1 << iota
	Emphasis
	Star // the gold of a star
	Link
	Heading
)

// Has reports whether s includes all of t.
func (s Style) Has(t Style) bool { return s&t == t }

// A Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Block is a heading, a paragraph, a list item or a code block.
type Block struct {
	Spans  []Span
	Pre    bool   // a code block, whose spaces and newlines are exact; in others a newline is a forced break
	Depth  int    // how many lists it is in
	Marker string // "-" or "1." if it starts a list item
}

// Text returns the block without its styles.
func (b Block) Text() string {
	var text strings.Builder
	for _, span := range b.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// blocks lays out what is below root as a browser would, but for line lengths.
func blocks(root *html.Node) []Block {
	var f flattener
	f.children(root, 0)
	f.flush()
	return f.done
}

type flattener struct {
	done []Block
	open Block
}

func (f *flattener) children(n *html.Node, style Style) {
	items := 0
	for child := range n.ChildNodes() {
		if child.DataAtom == atom.Li {
			items++
			f.flush()
			f.open.Marker = "-"
			if n.DataAtom == atom.Ol {
				f.open.Marker = strconv.Itoa(items) + "."
			}
		}
		f.node(child, style|styleOf(child))
	}
}

func (f *flattener) node(n *html.Node, style Style) {
	if n.Type == html.TextNode {
		f.text(n.Data, style)
		return
	}
	depth, pre := f.open.Depth, f.open.Pre
	switch n.DataAtom {
	case atom.Head:
	case atom.Br:
		f.trimSpace()
		f.add("\n", style)
	case atom.Ul, atom.Ol:
		f.block(n, style, depth+1, pre)
	case atom.Pre:
		f.block(n, style, depth, true)
	case atom.P, atom.Li, atom.Div, atom.Article, atom.Blockquote, atom.Tr, atom.H1, atom.H2, atom.H3, atom.H4:
		f.block(n, style, depth, pre)
	case atom.Td, atom.Th:
		f.children(n, style)
		f.text(" ", 0)
	default:
		f.children(n, style)
	}
}

func (f *flattener) block(n *html.Node, style Style, depth int, pre bool) {
	f.flush()
	outer := f.open
	f.open.Depth, f.open.Pre = depth, pre
	f.children(n, style)
	f.flush()
	f.open.Depth, f.open.Pre = outer.Depth, outer.Pre
}

func styleOf(n *html.Node) Style {
	switch n.DataAtom {
	case atom.Code, atom.Pre:
		return Code
	case atom.Em, atom.Strong, atom.B, atom.I:
		if hasClass(n, "star") {
			return Emphasis | Star
		}
		return Emphasis
	case atom.A:
		return Link
	case atom.H1, atom.H2, atom.H3, atom.H4:
		return Heading
	}
	return 0
}

// text adds s, with each run of white space as one space unless it is code.
func (f *flattener) text(s string, style Style) {
	if f.open.Pre {
		f.add(s, style)
		return
	}
	last := byte(' ')
	if n := len(f.open.Spans); n > 0 {
		text := f.open.Spans[n-1].Text
		last = text[len(text)-1]
	}
	kept := make([]byte, 0, len(s))
	for _, c := range []byte(s) {
		if c == '\n' || c == '\t' {
			c = ' '
		}
		if c != ' ' || style.Has(Code) || last != ' ' && last != '\n' {
			kept, last = append(kept, c), c
		}
	}
	f.add(string(kept), style)
}

func (f *flattener) add(s string, style Style) {
	if s != "" {
		f.open.Spans = append(f.open.Spans, Span{s, style})
	}
}

// trimSpace removes the space that ends a line of prose.
func (f *flattener) trimSpace() {
	if n := len(f.open.Spans); n > 0 && !f.open.Spans[n-1].Style.Has(Code) {
		last := f.open.Spans[n-1]
		f.open.Spans = f.open.Spans[:n-1]
		f.add(strings.TrimSuffix(last.Text, " "), last.Style)
	}
}

// flush ends the open block. An empty one keeps its marker for the next.
func (f *flattener) flush() {
	if f.trimSpace(); len(f.open.Spans) > 0 {
		f.done = append(f.done, f.open)
		f.open.Spans, f.open.Marker = nil, ""
	}
}
