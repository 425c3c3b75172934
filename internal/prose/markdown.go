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

	"github.com/aoc/aoc/internal/page"
	"github.com/aoc/aoc/internal/printable"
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
	conv.Register.PreRenderer(liftHighlights, converter.PriorityEarly+1)
	text, err := conv.ConvertString(source.String(), converter.WithDomain(address))
	if err != nil {
		return "", fmt.Errorf("cannot convert the puzzle to Markdown: %w", err)
	}
	return printable.Text(text) + "\n", nil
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

// liftHighlights turns <code><em> inside out, since Markdown has emphasis around
// code but not within it, and that is how a puzzle marks its example's answer.
func liftHighlights(_ converter.Context, doc *html.Node) {
	for n := range doc.Descendants() {
		if em := n.FirstChild; n.DataAtom == atom.Code && em != nil && em == n.LastChild && em.DataAtom == atom.Em {
			n.Data, n.DataAtom, em.Data, em.DataAtom = em.Data, em.DataAtom, n.Data, n.DataAtom
		}
	}
}
