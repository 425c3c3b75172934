package readme

import (
	"encoding/xml"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/app/status"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/testkit/seeded"
)

// A node is an element of XML.
type node struct {
	XMLName  xml.Name
	Text     string `xml:",chardata"`
	Children []node `xml:",any"`
}

func (n node) find(name string) (found []node) {
	for _, child := range n.Children {
		if child.XMLName.Local == name {
			found = append(found, child)
		}
		found = append(found, child.find(name)...)
	}
	return found
}

func TestTitlesStayText(t *testing.T) {
	github := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe(), html.WithXHTML()))
	pieces := append(strings.Split("a é \\ | ` * _ ~ ~~ [ ] ( ) ! < > & \" ' # $ <b> </title> &amp; ]]> www.example.com a@example.com", " "), " ", endMarker)
	seeded.Check(t, func(t *rapid.T) {
		title := human.Line("A" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "title"), ""))
		p := progress{years: []status.Year{{Year: 2023, Days: []status.Day{{Year: 2023, Day: 7, Title: title, Written: true}}}}}
		var rendered strings.Builder
		var page, picture node
		if err := errors.Join(github.Convert([]byte(p.markdown(".")), &rendered),
			xml.Unmarshal([]byte("<page>"+rendered.String()+"</page>"), &page), xml.Unmarshal([]byte(p.svg()), &picture)); err != nil {
			t.Fatal(err)
		}
		if links := page.find("a"); len(page.find("td")) != 5 || len(links) != 2 || links[0].Text != title {
			t.Errorf("%q is shown as %s", title, &rendered)
		}
		if !slices.ContainsFunc(picture.find("title"), func(n node) bool { return n.Text == "2023/07 "+title }) {
			t.Errorf("%q is not in the calendar", title)
		}
	})
}
