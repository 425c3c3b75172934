package cli

import (
	"fmt"
	"strings"
)

// daysInGroup is how many days of a strip stand together, to be counted at a glance.
const daysInGroup = 5

// dayStrip returns a mark, one column wide, for each of days 1 to days.
func dayStrip(days int, mark func(day int) string) string {
	var strip strings.Builder
	for day := 1; day <= days; day++ {
		if day > 1 && day%daysInGroup == 1 {
			strip.WriteByte(' ')
		}
		strip.WriteString(mark(day))
	}
	return strip.String()
}

// dayRuler returns the numbers that go above a strip, just as wide.
func dayRuler(days int) string {
	var ruler strings.Builder
	for day := 1; day <= days; day += daysInGroup {
		fmt.Fprintf(&ruler, "%-*d ", daysInGroup, day)
	}
	return ruler.String()[:days+(days-1)/daysInGroup]
}

// starMark tells none, one and two stars apart with or without colour.
func (s *stream) starMark(stars int) string {
	return [...]string{s.faint("."), "+", s.yellow("*")}[stars]
}
