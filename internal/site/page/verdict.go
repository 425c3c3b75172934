package page

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// An Outcome is what the site made of an answer.
type Outcome int

// Only Right, Wrong and Finished are judgements.
const (
	Unknown    Outcome = iota // a page that says none of the below
	Right                     // accepted
	Wrong                     // rejected
	Finished                  // the last day's part 2 is granted
	TooSoon                   // sent during a lock-out
	WrongLevel                // the part is already solved, or not open
)

// Judged reports whether the site looked at the answer.
func (o Outcome) Judged() bool { return o == Right || o == Wrong || o == Finished }

// A Verdict is the site's reply to an answer.
type Verdict struct {
	Outcome      Outcome
	TooHigh      bool          // with Wrong
	TooLow       bool          // with Wrong
	SomeoneElses bool          // with Wrong: it is right for another account's input
	Wait         time.Duration // with Wrong, the lock-out; with TooSoon, what is left of it; 0 if not stated
	Text         string        // what the page says, a paragraph a line
}

// longestWait bounds a stated wait, so that no number overflows a Duration.
const longestWait = 24 * time.Hour

var (
	outcomePhrase = regexp.MustCompile(`(that's the right answer)|(that's not the right answer)|` +
		`(you've finished every puzzle)|(you gave an answer too recently)|(you don't seem to be solving the right level)`)
	lockOut    = regexp.MustCompile(`wait (\w+) (second|minute|hour)`)
	timeLeft   = regexp.MustCompile(`((?:\d+[hms] ?)+) left`)
	navigation = regexp.MustCompile(` ?(\[(Return to|Continue to) [^\]]*\]|You can \[Share\].*)`)
)

// ParseVerdict reads the reply to a posted answer. A page that it does not
// understand is Unknown, with its text; only a malformed one is an error.
func ParseVerdict(body []byte) (Verdict, error) {
	doc, err := parse(body)
	if err != nil {
		return Verdict{}, err
	}
	content := cmp.Or(first(doc, atom.Main), doc)
	content = cmp.Or(first(content, atom.Article), content)
	v := Verdict{Text: message(content)}
	if !isPart(content) { // a puzzle's story can say anything
		v.judge()
	}
	return v, nil
}

// message returns the text below n without the links that only a browser can use.
func message(n *html.Node) string {
	var lines []string
	for _, block := range blocks(n) {
		if text := strings.TrimSpace(navigation.ReplaceAllString(block.Text(), "")); text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

func (v *Verdict) judge() {
	text := strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(v.Text, "’", "'"))), " ")
	text, _, _ = strings.Cut(text, "(you guessed") // the guess, too, can say anything
	// The groups of outcomePhrase are numbered as the outcomes are.
	for group, phrase := range outcomePhrase.FindStringSubmatch(text) {
		if phrase != "" {
			v.Outcome = Outcome(group)
		}
	}
	switch v.Outcome {
	case Wrong:
		v.TooHigh = strings.Contains(text, "too high")
		v.TooLow = strings.Contains(text, "too low") && !v.TooHigh
		v.SomeoneElses = strings.Contains(text, "right answer for someone else")
		if m := lockOut.FindStringSubmatch(text); m != nil {
			v.Wait = duration(digits(m[1]) + m[2][:1])
		}
	case TooSoon:
		if m := timeLeft.FindStringSubmatch(text); m != nil {
			v.Wait = duration(strings.ReplaceAll(m[1], " ", ""))
		}
	}
}

// duration returns 0 for what it cannot read.
func duration(s string) time.Duration {
	d, _ := time.ParseDuration(s)
	return min(d, longestWait)
}

// digits respells a small number that is written as a word.
func digits(word string) string {
	for i, name := range strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen") {
		if word == name {
			return strconv.Itoa(i + 1)
		}
	}
	return word
}
