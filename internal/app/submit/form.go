package submit

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/aoc/aoc/internal/human"
)

// longestAnswer is some three times the longest that a puzzle has had.
const longestAnswer = 200

var (
	// Answers are whole numbers, words and lists of them. One numeral system has = and - as digits.
	answerShape = regexp.MustCompile(`^[=-]*[[:alnum:]][[:alnum:]=-]*(,-?[[:alnum:]][[:alnum:]=-]*)*$`)
	// These have that shape, but are how Go prints something else. Eight hex digits can be a password.
	misprint = regexp.MustCompile(`^(-?(NaN|Inf|nil|true|false)|-?\d+e-\d+|-?\d{1,3}e\d{1,3}|0x[[:xdigit:]]+)$`)
)

// checkForm refuses what can be no puzzle's answer.
func checkForm(answer string) error {
	switch {
	case answer == "":
		return refuse("the answer is empty")
	case strings.ContainsAny(answer, "\r\n"):
		return fmt.Errorf("%w: the answer is multi-line; %w", errHeld, human.Remedy("if it is a picture, give the letters that it shows as ANSWER"))
	case len(answer) > longestAnswer:
		return refuse("the answer has %d characters, far more than any puzzle's", utf8.RuneCountInString(answer))
	case strings.ContainsFunc(answer, unicode.IsControl):
		return refuse("the answer %q has a control character in it", answer)
	case !answerShape.MatchString(answer) || misprint.MatchString(answer):
		return refuse("%q does not look like an answer, which is a whole number, a word, or several joined by commas", answer)
	}
	return nil
}
