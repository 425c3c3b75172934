// Package prose sets a puzzle's text as Markdown, or in lines for a terminal.
package prose

import (
	"fmt"
	"strings"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/site/page"
)

// Markdown returns the parts as CommonMark, with code blocks exact. Links are
// made absolute against address, the page's own.
func Markdown(parts []page.Part, address string) (string, error) {
	var source strings.Builder
	for _, part := range parts {
		source.WriteString(part.HTML)
	}
	conv := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(),
		commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false)),
	))
	conv.Register.PreRenderer(flattenCodeBlocks, converter.PriorityEarly)
	conv.Register.PreRenderer(sinkHighlights, converter.PriorityEarly)
	conv.Register.Renderer(renderHighlight, converter.PriorityEarly)
	text, err := conv.ConvertString(source.String(), converter.WithDomain(address))
	if err != nil {
		return "", fmt.Errorf("cannot convert the puzzle to Markdown: %w", err)
	}
	return human.Text(text) + "\n", nil
}

// flattenCodeBlocks leaves each code block as bare text. Markdown has no
// highlights there, and the converter would move the spaces around them.
func flattenCodeBlocks(_ converter.Context, doc *html.Node) {
	for n := range doc.Descendants() {
		if n.DataAtom != atom.Pre {
			continue
		}
		var text strings.Builder
		for d := range n.Descendants() {
			if d.Type == html.TextNode {
				text.WriteString(d.Data)
			} else if d.DataAtom == atom.Br {
				text.WriteByte('\n')
			}
		}
		for n.FirstChild != nil {
			n.RemoveChild(n.FirstChild)
		}
		n.AppendChild(&html.Node{Type: html.TextNode, Data: text.String()})
	}
}

// sinkHighlights respells <em><code> as <code><em>, for renderHighlight.
func sinkHighlights(_ converter.Context, doc *html.Node) {
	for n := range doc.Descendants() {
		if code := n.FirstChild; wraps(n, atom.Em, atom.Code) {
			n.Data, n.DataAtom, code.Data, code.DataAtom = code.Data, code.DataAtom, n.Data, n.DataAtom
		}
	}
}

// renderHighlight keeps the emphasis of <code><em>, which is how a puzzle marks
// its example's answer and which the converter would drop.
func renderHighlight(_ converter.Context, w converter.Writer, n *html.Node) converter.RenderStatus {
	if !wraps(n, atom.Code, atom.Em) || n.Parent.DataAtom == atom.Em {
		return converter.RenderTryNext
	}
	text := n.FirstChild.FirstChild
	if text == nil || text.Type != html.TextNode || text.NextSibling != nil || strings.ContainsAny(text.Data, "`\n") {
		return converter.RenderTryNext
	}
	fmt.Fprintf(w, "*`%s`*", text.Data)
	return converter.RenderSuccess
}

// wraps reports whether n is an outer element that holds an inner one and nothing else.
func wraps(n *html.Node, outer, inner atom.Atom) bool {
	return n.DataAtom == outer && n.FirstChild != nil && n.FirstChild == n.LastChild && n.FirstChild.DataAtom == inner
}
