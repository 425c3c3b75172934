package page

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"golang.org/x/net/html/atom"
)

var dayLabel = regexp.MustCompile(`^Day (1?[1-9]|10|2[0-5])(?:, (one|two) stars?)?$`)

// ParseCalendar returns the stars of each unlocked day, from the page at /YEAR.
// It goes by the links' labels, as the page holds two stars for every day and
// hides those not earned.
func ParseCalendar(body []byte) (map[int]int, error) {
	doc, err := parse(body)
	if err != nil {
		return nil, err
	}
	byDay := map[int]int{}
	for a := range elements(doc, atom.A) {
		if m := dayLabel.FindStringSubmatch(attr(a, "aria-label")); m != nil {
			day, _ := strconv.Atoi(m[1])
			byDay[day], _ = strconv.Atoi(digits(m[2]))
		}
	}
	if len(byDay) == 0 {
		return nil, errors.New("the page holds no calendar")
	}
	return byDay, nil
}

// ParseEvents returns the stars of each year, from the page at /YEAR/events.
func ParseEvents(body []byte) (map[int]int, error) {
	doc, err := parse(body)
	if err != nil {
		return nil, err
	}
	byYear := map[int]int{}
	for div := range elements(doc, atom.Div) {
		var year, stars int
		if !hasClass(div, "eventlist-event") {
			continue
		}
		// A year with no stars has no count.
		if n, _ := fmt.Sscanf(line(div), "[%d] %d*", &year, &stars); n > 0 {
			byYear[year] = stars
		}
	}
	if len(byYear) == 0 {
		return nil, errors.New("the page holds no list of events")
	}
	return byYear, nil
}
