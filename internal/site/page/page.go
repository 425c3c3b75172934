// Package page reads the site's HTML: puzzles, verdicts and calendars.
//
// It makes no requests. Every string that it returns has been through
// [human.Text], so callers may show it as it is.
package page

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/aoc/aoc/internal/human"
)

// parse returns the part of a page that a reader sees, with printable text.
// Cleaning follows parsing, as an entity can spell a control character.
func parse(body []byte) (*html.Node, error) {
	doc, err := html.Parse(bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("the page is malformed: %w", err)
	}
	for _, n := range slices.Collect(doc.Descendants()) {
		if unseen(n) {
			n.Parent.RemoveChild(n)
		}
		n.Data = human.Text(n.Data)
		for i, a := range n.Attr {
			n.Attr[i] = html.Attribute{Key: human.Line(a.Key), Val: human.Line(a.Val)}
		}
	}
	return doc, nil
}

func unseen(n *html.Node) bool {
	return n.Type == html.CommentNode || n.DataAtom == atom.Script || n.DataAtom == atom.Style ||
		hasClass(n, "share-content")
}

// elements yields the elements below root that have the tag, in reading order.
func elements(root *html.Node, tag atom.Atom) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) {
		for n := range root.Descendants() {
			if n.DataAtom == tag && !yield(n) {
				return
			}
		}
	}
}

// first returns the first element below root that has the tag, or nil.
func first(root *html.Node, tag atom.Atom) *html.Node {
	for n := range elements(root, tag) {
		return n
	}
	return nil
}

func attr(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func hasClass(n *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attr(n, "class")), class)
}

// line returns the text below n on one line. A nil n has none.
func line(n *html.Node) string {
	if n == nil {
		return ""
	}
	var text strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			text.WriteString(d.Data)
		}
	}
	return human.Line(text.String())
}

// LoggedOut reports whether the site made a page for somebody it does not know.
func LoggedOut(body []byte) bool {
	doc, err := parse(body)
	return err == nil && loggedOut(doc)
}

// loggedOut reports a header that offers a log-in and names no user. A page may
// have no header.
func loggedOut(doc *html.Node) bool {
	offered := false
	for n := range doc.Descendants() {
		if n.DataAtom == atom.Div && hasClass(n, "user") {
			return false
		}
		offered = offered || n.DataAtom == atom.A && line(n) == "[Log In]"
	}
	return offered
}
