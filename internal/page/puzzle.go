package page

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/aoc/aoc/internal/calendar"
	"github.com/aoc/aoc/internal/printable"
)

// A Puzzle is a day's page, as one account sees it.
type Puzzle struct {
	Date      calendar.Date // zero if the page does not say
	Title     string        // without "Day 1:"; safe inside a Go comment
	Parts     []Part        // part 1, then part 2 if it has opened
	Answers   [2]string     // accepted, by part-1; "" where the page shows none
	Stars     int           // earned: 0, 1 or 2
	Level     int           // the part that the page's form takes; 0 with no form
	Finale    bool          // the form is the last day's button, which posts level=2&answer=0
	LoggedIn  bool          // the header names a user
	LoggedOut bool          // the header offers a log-in; a page with no header is neither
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
	p := Puzzle{LoggedIn: loggedIn(doc), LoggedOut: loggedOut(doc)}
	if err := p.read(doc); err != nil {
		return Puzzle{}, err
	}
	if len(p.Parts) == 0 || len(p.Parts[0].Blocks) == 0 {
		return Puzzle{}, ErrNoPuzzle
	}
	if cutShort(body) {
		return Puzzle{}, errors.New("the page ends in the middle of the puzzle")
	}
	var date calendar.Date
	if _, err := fmt.Sscanf(line(first(doc, atom.Title)), "Day %d - Advent of Code %d", &date.Day, &date.Year); err == nil {
		p.Date = date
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

// read takes in what is below n. It looks for answers and forms only outside
// the articles, where the puzzle's own words cannot be mistaken for them.
func (p *Puzzle) read(n *html.Node) error {
	switch {
	case isPart(n):
		return p.readPart(n)
	case n.DataAtom == atom.Form:
		p.readForm(n)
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
		p.Title = printable.Comment(titlePrefix.ReplaceAllString(strings.TrimSpace(heading), ""))
	}
	part, err := newPart(article)
	p.Parts = append(p.Parts, part)
	return err
}

func (p *Puzzle) readForm(form *html.Node) {
	fixedAnswer := false
	for input := range elements(form, atom.Input) {
		switch name, value := attr(input, "name"), attr(input, "value"); {
		case name == "level" && (value == "1" || value == "2"):
			p.Level = int(value[0] - '0')
		case name == "answer":
			fixedAnswer = attr(input, "type") == "hidden"
		}
	}
	p.Finale = p.Finale || p.Level == 2 && fixedAnswer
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
