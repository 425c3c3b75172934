// Package answer decides what counts of the text that a part returns.
package answer

import (
	"strings"

	"github.com/aoc/aoc/utils/letters"
)

// An Answer is what a part returned, read as a person would.
type Answer struct {
	// Text is what is compared, pinned and submitted. For a picture it is the
	// letters, or the picture itself if they cannot be read.
	Text    string
	Picture string // the answer as drawn, if it has several lines
	Unread  error  // why the picture's letters could not be read
}

// Read interprets the text of an answer.
func Read(text string) Answer {
	text = strings.Trim(text, "\r\n")
	if !strings.Contains(text, "\n") {
		return Answer{Text: text}
	}
	word, err := letters.Read(text)
	if err != nil {
		word = text
	}
	return Answer{Text: word, Picture: text, Unread: err}
}

// Is reports whether the answer is want. Spaces around it do not count, here
// as on the site.
func (a Answer) Is(want string) bool { return strings.TrimSpace(a.Text) == strings.TrimSpace(want) }
