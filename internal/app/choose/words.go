package choose

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// Words are how the user named a year and a day.
type Words struct {
	Year, Day *string // given apart from the arguments, if at all

	// Args can start with 2023 17, 2023/17, 2023 day17, 2025 07, day17, or a day's folder.
	Args []string
}

// parse returns the year and the day, each 0 if it is not given, and the arguments after them.
func (w Words) parse() (c calendar.Date, args []string, err error) {
	if w.Year != nil {
		c.Year, err = parseYear(*w.Year)
	}
	if w.Day != nil && err == nil {
		c.Day, err = parseDay(*w.Day)
	}
	for args = w.Args; err == nil && len(args) > 0 && (c.Year == 0 || c.Day == 0); args = args[1:] {
		words := strings.FieldsFunc(args[0], func(r rune) bool { return r == '/' || r == '\\' })
		for len(words) > 1 && (words[0] == "." || words[0] == "solutions") {
			words = words[1:]
		}
		if len(words) == 0 || len(words) > 2 {
			return c, nil, unreadable(args[0])
		}
		for _, word := range words {
			if err := take(&c, word); err != nil {
				return c, nil, err
			}
		}
	}
	return c, args, err
}

func take(c *calendar.Date, word string) (err error) {
	digits, saysDay := strings.CutPrefix(strings.ToLower(word), "day")
	isYear := !saysDay && len(digits) > 2
	switch {
	case isYear && c.Year == 0:
		c.Year, err = parseYear(word)
		return err
	case isYear && strings.Trim(digits, "0123456789") == "" && len(digits) == 4:
		return fmt.Errorf("two years are given, %d and %s; choose one", c.Year, word)
	case c.Day != 0 && c.Year == 0:
		return fmt.Errorf("%d is taken as the day; give the year first, with all four digits, as in 2023 17", c.Day)
	case c.Day != 0:
		return fmt.Errorf("two days are given, %d and %s; choose one, or the whole year", c.Day, word)
	}
	c.Day, err = parseDay(word)
	return err
}

// parseYear reads a year that has an event.
func parseYear(word string) (int, error) {
	year, ok := decimal(word)
	if !ok {
		return 0, unreadable(word)
	}
	return year, calendar.CheckYear(year)
}

// parseDay reads a day such as 7, 07 or day07. Whether it has a puzzle depends on
// the year.
func parseDay(word string) (int, error) {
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
