package decode

import (
	"strconv"
	"strings"
)

// Whole reads a whole number as people type one: -5, 200_000, 2e14 or 1.5e3.
// It is exact, and refuses what does not fit in an int. A point needs an
// exponent, as 1.000 is one to some people and a thousand to others.
func Whole(text string) (n int, ok bool) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, true
	}
	if _, err := strconv.ParseFloat(text, 64); err != nil { // which checks the form, but would round
		return 0, false
	}
	digits, exponent, scaled := strings.Cut(strings.ToLower(strings.ReplaceAll(text, "_", "")), "e")
	if scaled {
		before, after, _ := strings.Cut(digits, ".")
		power, err := strconv.ParseInt(exponent, 10, 8)
		if err != nil {
			return 0, false
		}
		digits = before + after + strings.Repeat("0", max(int(power)-len(after), 0))
		for range len(after) - int(power) {
			if digits, ok = strings.CutSuffix(digits, "0"); !ok {
				return 0, false
			}
		}
	}
	n, err := strconv.Atoi(digits)
	return n, err == nil
}
