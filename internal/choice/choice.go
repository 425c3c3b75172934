// Package choice reads the ways in which people name a day or a year.
package choice

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// A Choice is a day, a year (Day is 0), a day of no stated year, or nothing.
type Choice struct{ Year, Day int }

// Parse reads a year and a day from the front of args, and returns the rest.
// They can be 2023 17, 2023/17, 2023 day17, 2025 07, day17, or a day's folder.
// flags holds what -y and -d gave, which args need not repeat.
func Parse(flags Choice, args []string) (c Choice, rest []string, err error) {
	c = flags
	for len(args) > 0 && (c.Year == 0 || c.Day == 0) {
		words := strings.FieldsFunc(args[0], func(r rune) bool { return r == '/' || r == '\\' })
		for len(words) > 1 && (words[0] == "." || words[0] == "solutions") {
			words = words[1:]
		}
		if len(words) == 0 || len(words) > 2 {
			return Choice{}, nil, unreadable(args[0])
		}
		for _, word := range words {
			if err := c.take(word); err != nil {
				return Choice{}, nil, err
			}
		}
		args = args[1:]
	}
	return c, args, nil
}

func (c *Choice) take(word string) error {
	digits, saysDay := strings.CutPrefix(strings.ToLower(word), "day")
	isYear := !saysDay && len(digits) > 2
	switch {
	case isYear && c.Year == 0:
		year, err := Year(word)
		c.Year = year
		return err
	case isYear && strings.Trim(digits, "0123456789") == "" && len(digits) == 4:
		return fmt.Errorf("two years are given, %d and %s; choose one", c.Year, word)
	case c.Day != 0 && c.Year == 0:
		return fmt.Errorf("%d is taken as the day; give the year first, with all four digits, as in 2023 17", c.Day)
	case c.Day != 0:
		return fmt.Errorf("two days are given, %d and %s; choose one, or the whole year", c.Day, word)
	}
	day, err := Day(word)
	c.Day = day
	return err
}

// Year reads a year that has an event.
func Year(word string) (int, error) {
	year, ok := decimal(word)
	if !ok {
		return 0, unreadable(word)
	}
	return year, calendar.CheckYear(year)
}

// Day reads a day such as 7, 07 or day07. Whether it has a puzzle depends on
// the year.
func Day(word string) (int, error) {
	day, ok := decimal(strings.TrimPrefix(strings.ToLower(word), "day"))
	if !ok {
		return 0, unreadable(word)
	}
	if day < 1 {
		return 0, fmt.Errorf("there is no day %d: days start at 1", day)
	}
	return day, nil
}

// decimal takes no sign, and reads 010 as ten.
func decimal(word string) (int, bool) {
	n, err := strconv.ParseUint(word, 10, 31)
	return int(n), err == nil
}

func unreadable(word string) error {
	return fmt.Errorf("%q is not a year or a day; write them as 2023 17 or 2023/17", word)
}
