package page

import (
	"errors"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/aoc/aoc/internal/human"
)

// A Puzzle is a day's page, as one account sees it.
type Puzzle struct {
	Title     string    // without "Day 1:"; safe inside a Go comment
	Parts     []Part    // part 1, then part 2 if it has opened
	Answers   [2]string // accepted, by part-1; "" where the page shows none
	Stars     int       // earned: 0, 1 or 2
	LoggedOut bool      // the header offers a log-in
}

// ErrNoPuzzle reports a page that does not describe a puzzle.
var ErrNoPuzzle = errors.New("the page holds no puzzle")

var titlePrefix = regexp.MustCompile(`^Day \d+: ?`)

// ParsePuzzle reads the page at /YEAR/day/DAY.
func ParsePuzzle(body []byte) (Puzzle, error) {
	doc, err := parse(body)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{LoggedOut: loggedOut(doc)}
	if err := p.read(doc); err != nil {
		return Puzzle{}, err
	}
	if len(p.Parts) == 0 || len(p.Parts[0].Blocks) == 0 {
		return Puzzle{}, ErrNoPuzzle
	}
	if cutShort(body) {
		return Puzzle{}, errors.New("the page ends in the middle of the puzzle")
	}
	p.Stars = max(p.Stars, len(p.Parts)-1) // part 2 opens with the first star
	return p, nil
}

// cutShort reports an article that is never closed, which an HTML parser
// would silently close, perhaps halfway through an example.
func cutShort(body []byte) bool {
	source := strings.ToLower(string(body))
	return strings.LastIndex(source, "</article") < strings.LastIndex(source, "<article")
}

// read takes in what is below n. It looks for answers only outside
// the articles, where the puzzle's own words cannot be mistaken for them.
func (p *Puzzle) read(n *html.Node) error {
	switch {
	case isPart(n):
		return p.readPart(n)
	case n.DataAtom == atom.P && len(p.Parts) > 0:
		p.readProgress(n)
	}
	for child := range n.ChildNodes() {
		if err := p.read(child); err != nil {
			return err
		}
	}
	return nil
}

func isPart(n *html.Node) bool { return n.DataAtom == atom.Article && hasClass(n, "day-desc") }

func (p *Puzzle) readPart(article *html.Node) error {
	if len(p.Parts) == len(p.Answers) {
		return errors.New("the page has more than two parts")
	}
	if len(p.Parts) == 0 {
		heading := strings.TrimSuffix(strings.TrimPrefix(line(first(article, atom.H2)), "---"), "---")
		p.Title = human.Comment(titlePrefix.ReplaceAllString(strings.TrimSpace(heading), ""))
	}
	part, err := newPart(article)
	p.Parts = append(p.Parts, part)
	return err
}

// readProgress reads a paragraph that follows a part.
func (p *Puzzle) readProgress(paragraph *html.Node) {
	part := len(p.Parts)
	switch text := line(paragraph); {
	case strings.HasPrefix(text, "Your puzzle answer was"):
		p.Answers[part-1] = line(first(paragraph, atom.Code))
		p.Stars = max(p.Stars, part)
	case strings.HasPrefix(text, "Both parts of this puzzle are complete"):
		p.Stars = 2
	}
}
