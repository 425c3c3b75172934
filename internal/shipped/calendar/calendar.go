// Package calendar knows which days have a puzzle and when each unlocks.
package calendar

import (
	"cmp"
	"fmt"
	"path"
	"strconv"
	"strings"
	"time"
)

// FirstYear is the year of the first event.
const FirstYear = 2015

const (
	lastKnownYear = 2025 // the last event whose length is confirmed
	longestEvent  = 25
	unlockHour    = 5 // UTC: midnight on the site's clock
)

// A Date names one puzzle.
type Date struct{ Year, Day int }

// String returns the date as 2025/07.
func (d Date) String() string { return fmt.Sprintf("%d/%02d", d.Year, d.Day) }

// Path returns the date as it is spelled in file names: 2025/day07.
func (d Date) Path() string { return fmt.Sprintf("%d/day%02d", d.Year, d.Day) }

// FromPath is the inverse of [Date.Path] for the last two elements of a
// slash-separated path. The date need not have a puzzle.
func FromPath(name string) (Date, bool) {
	year, day := path.Base(path.Dir(name)), path.Base(name)
	y, yearErr := strconv.Atoi(year)
	n, dayErr := strconv.Atoi(strings.TrimPrefix(day, "day"))
	d := Date{y, n}
	return d, yearErr == nil && dayErr == nil && d.Path() == year+"/"+day
}

// Compare orders dates by time.
func (d Date) Compare(e Date) int { return cmp.Or(d.Year-e.Year, d.Day-e.Day) }

// Unlock returns the moment at which the puzzle opens.
func (d Date) Unlock() time.Time {
	return time.Date(d.Year, time.December, d.Day, unlockHour, 0, 0, 0, time.UTC)
}

// Check reports a date that has no puzzle. An event whose length is not
// confirmed is given the benefit of the doubt, up to day 25.
func (d Date) Check() error {
	if err := CheckYear(d.Year); err != nil {
		return err
	}
	last := Days(d.Year)
	if d.Year > lastKnownYear {
		last = longestEvent
	}
	if d.Day < 1 || d.Day > last {
		return fmt.Errorf("%d has no day %d: choose a day from 1 to %d", d.Year, d.Day, last)
	}
	return nil
}

// CheckYear reports a year that has no event.
func CheckYear(year int) error {
	if year < FirstYear || year > 9999 {
		return fmt.Errorf("there is no event in %d: choose a year from %d on, with all four digits", year, FirstYear)
	}
	return nil
}

// Days returns the length of a year's event, taking later events to be as long
// as the last confirmed one.
func Days(year int) int {
	if year >= 2025 {
		return 12
	}
	return longestEvent
}

// IsLast reports whether the date is the last of its event, going by [Days].
func (d Date) IsLast() bool { return d.Day == Days(d.Year) }

// IsSurelyLast is [Date.IsLast] for an event whose length is confirmed. Of any other,
// only day 25 is sure to be the last.
func (d Date) IsSurelyLast() bool { return d.Check() == nil && Date{d.Year, d.Day + 1}.Check() != nil }

// Today returns the puzzle that unlocked in the 24 hours up to now, if any.
func Today(now time.Time) (Date, bool) {
	year, month, day := now.UTC().Add(-unlockHour * time.Hour).Date()
	return Date{year, day}, year >= FirstYear && month == time.December && day <= Days(year)
}

// LatestYear returns the year of the last event that has begun.
func LatestYear(now time.Time) int {
	year := now.UTC().Year()
	if now.Before(Date{year, 1}.Unlock()) {
		return year - 1
	}
	return year
}
