package extract

import (
	"regexp"
	"strings"

	"github.com/aoc/aoc/internal/site/page"
)

// A strength is how surely a value is an answer.
type strength int

const (
	none        strength = iota
	plain                // a number set as code, which is all that the early years do
	stressed             // highlighted, but along with words
	incidental           // highlighted on its own, in an aside
	highlighted          // highlighted on its own
	continued            // given for the very input that part 1 used
)

// A value is something that a sentence could be giving as an answer.
type value struct {
	text     string
	strength strength
	source   *page.Span // tells equal values apart
}

var (
	number  = regexp.MustCompile(`^-?\d+$`)
	counted = regexp.MustCompile(`^(-?\d+)( \D*)?$`) // "12", "12 steps"
)

func valueAt(spans []page.Span, i int) (value, bool) {
	v := value{strings.TrimSpace(spans[i].Text), plain, &spans[i]}
	if styled(spans, i, page.Emphasis) {
		v.strength = highlighted
		if styled(spans, i-1, page.Emphasis) || styled(spans, i+1, page.Emphasis) {
			v.strength = stressed
		}
	}
	if !styled(spans, i, page.Code) {
		m := counted.FindStringSubmatch(v.text)
		if m == nil || v.strength == plain || styled(spans, i, page.Star) {
			return value{}, false
		}
		if v.text = m[1]; m[2] != "" {
			v.strength = stressed
		}
		return v, true
	}
	// Of a longer piece of code, only a result counts: `6 * 7 = 42`.
	if styled(spans, i+1, page.Code) ||
		styled(spans, i-1, page.Code) && !strings.HasSuffix(strings.TrimSpace(spans[i-1].Text), "=") {
		return value{}, false
	}
	if at := strings.LastIndex(v.text, " = "); at >= 0 {
		v.text = v.text[at+len(" = "):]
	}
	return v, v.text != "" && !strings.ContainsAny(v.text, " \n") && !strings.Contains(v.text, "...")
}

func (v value) isNumber() bool { return number.MatchString(v.text) }

// couldAnswer rules out words that only name a symbol, or a thing in the input.
func (v value) couldAnswer(input string) bool {
	return v.isNumber() || len(v.text) > 2 && !strings.Contains(input, v.text)
}

// rank orders the values of one list item: by strength, then numbers over words.
func (v value) rank() int {
	if v.isNumber() {
		return 2*int(v.strength) + 1
	}
	return 2 * int(v.strength)
}

// inlineExample reads a list item such as "`abc` scores `3`": its first code is
// the input, and the last of its best values the answer.
func inlineExample(item []sentence) (input string, answer value, ok bool) {
	if len(item) == 0 || len(item[0].code) == 0 {
		return "", value{}, false
	}
	input = item[0].code[0]
	for i, s := range item {
		for j, v := range s.values {
			if i == 0 && j == 0 && strings.HasSuffix(input, v.text) {
				if v.strength > plain {
					return "", value{}, false // the item leads with a result
				}
			} else if v.couldAnswer(input) && v.rank() >= answer.rank() {
				answer = v
			}
		}
	}
	return input, answer, answer.strength > none
}
