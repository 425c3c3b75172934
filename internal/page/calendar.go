package page

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"
)

// A Calendar is a year's page, as one account sees it.
type Calendar struct {
	Year     int         // 0 if the page does not say
	Stars    map[int]int // 0, 1 or 2, for each day that has unlocked
	LoggedIn bool
}

var dayLabel = regexp.MustCompile(`^Day (1?[1-9]|10|2[0-5])(?:, (one|two) stars?)?$`)

// ParseCalendar reads the page at /YEAR. It goes by the links' labels, as the
// page holds two stars for every day and hides those not earned.
func ParseCalendar(body []byte) (Calendar, error) {
	doc, err := parse(body)
	if err != nil {
		return Calendar{}, err
	}
	c := Calendar{Stars: map[int]int{}, LoggedIn: loggedIn(doc)}
	for a := range elements(doc, atom.A) {
		if m := dayLabel.FindStringSubmatch(attr(a, "aria-label")); m != nil {
			day, _ := strconv.Atoi(m[1])
			c.Stars[day], _ = strconv.Atoi(digits(m[2]))
		}
	}
	if len(c.Stars) == 0 {
		return Calendar{}, errors.New("the page holds no calendar")
	}
	c.Year, _ = strconv.Atoi(strings.TrimPrefix(line(first(doc, atom.Title)), "Advent of Code "))
	return c, nil
}

// Events is the list of all years, as one account sees it.
type Events struct {
	Stars    map[int]int // by year
	LoggedIn bool
}

// ParseEvents reads the page at /YEAR/events.
func ParseEvents(body []byte) (Events, error) {
	doc, err := parse(body)
	if err != nil {
		return Events{}, err
	}
	e := Events{Stars: map[int]int{}, LoggedIn: loggedIn(doc)}
	for div := range elements(doc, atom.Div) {
		var year, stars int
		if !hasClass(div, "eventlist-event") {
			continue
		}
		// A year with no stars has no count.
		if n, _ := fmt.Sscanf(line(div), "[%d] %d*", &year, &stars); n > 0 {
			e.Stars[year] = stars
		}
	}
	if len(e.Stars) == 0 {
		return Events{}, errors.New("the page holds no list of events")
	}
	return e, nil
}
