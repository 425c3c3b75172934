package page

import (
	"bytes"
	"errors"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A Part is the description of one part of a puzzle. Its text form is its HTML.
type Part struct {
	HTML   string // one article element
	Blocks []Block
}

func newPart(article *html.Node) (Part, error) {
	var source bytes.Buffer
	err := html.Render(&source, article)
	return Part{source.String(), blocks(article)}, err
}

// MarshalText returns the part's HTML.
func (p Part) MarshalText() ([]byte, error) { return []byte(p.HTML), nil }

// UnmarshalText reads an article element, trusting it no more than a page.
func (p *Part) UnmarshalText(source []byte) error {
	doc, err := parse(source)
	if err != nil {
		return err
	}
	article := first(doc, atom.Article)
	if article == nil {
		return errors.New("a part has no article element")
	}
	*p, err = newPart(article)
	return err
}
