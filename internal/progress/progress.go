// Package progress tells how far each day has got, from what is stored, and
// brings the stars up to date from the site's calendars.
package progress

import (
	"cmp"
	"errors"
	"time"

	"github.com/aoc/aoc/internal/download"
	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/puzzletext"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/workspace"
)

// A Day is what is known of one puzzle.
type Day struct {
	calendar.Date
	Title   string // "" if unknown
	Locked  bool
	Written bool
	Input   bool    // one is stored
	Pinned  [2]bool // by part-1, for that input
	Stars   int
}

// HasPin reports whether either part has an answer pinned.
func (d Day) HasPin() bool { return d.Pinned[0] || d.Pinned[1] }

// A Year is what is known of one event.
type Year struct {
	Year   int
	Days   []Day
	Synced time.Time // when the site's calendar was last read; zero if never
}

// Totals returns how many days are written and have an answer pinned, and the stars.
func (y Year) Totals() (written, pinned, stars int) {
	for _, d := range y.Days {
		if d.Written {
			written++
		}
		if d.HasPin() {
			pinned++
		}
		stars += d.Stars
	}
	return written, pinned, stars
}

// A Source is where progress is read from.
type Source struct {
	Workspace workspace.Workspace
	Inputs    string         // the inputs folder
	Token     settings.Token // finds answers that were accepted with no input stored
	Now       time.Time
}

// Years returns every year that has begun, or has a day written.
func (s Source) Years() []int {
	var years []int
	last := calendar.LatestYear(s.Now)
	for year := calendar.FirstYear; year <= last; year++ {
		years = append(years, year)
	}
	for _, date := range s.Workspace.Days() {
		if date.Year > last {
			years, last = append(years, date.Year), date.Year
		}
	}
	return years
}

// Year reads one year, with no request. Files that cannot be read are left out
// of the result, and named in the error.
func (s Source) Year(year int) (Year, error) {
	synced, err := readStars(s.Inputs, year)
	errs := []error{err}
	y := Year{Year: year, Synced: synced.Synced}
	for date := (calendar.Date{Year: year, Day: 1}); date.Check() == nil; date.Day++ {
		day, err := s.day(date, synced.Stars[date.Day])
		y.Days, errs = append(y.Days, day), append(errs, err)
	}
	// An event of unconfirmed length is shown to run as far as there is any sign of it.
	for len(y.Days) > calendar.Days(year) {
		if d := y.Days[len(y.Days)-1]; d.Written || d.Input || d.Stars > 0 {
			break
		}
		y.Days = y.Days[:len(y.Days)-1]
	}
	return y, errors.Join(errs...)
}

// day counts the most stars that any record shows, as a star is never lost.
func (s Source) day(date calendar.Date, syncedStars int) (Day, error) {
	inputs := download.Folder(s.Inputs)
	d := Day{Date: date, Locked: s.Now.Before(date.Unlock()), Written: s.Workspace.Has(date), Input: inputs.Has(date)}
	var input string
	var inputErr error
	if path := inputs.Path(date); d.Input {
		input, inputErr = decode.InputFile(s.Workspace.Name(path), path)
	}
	seen, textErr := puzzletext.Open(s.Inputs, date).Summary()
	d.Title, d.Stars = cmp.Or(seen.Title, s.Workspace.Title(date)), max(seen.Stars, min(syncedStars, 2))

	history, ledgerErr := ledger.Open(s.Inputs, date).History(input, s.Token)
	for part := 1; part <= 2; part++ {
		if history.Part(part).Accepted != "" {
			d.Stars = max(d.Stars, part)
		}
	}
	if input != "" && ledgerErr == nil {
		var entry ledger.Entry // the input's own, without what waits under the token
		entry, ledgerErr = ledger.Open(s.Inputs, date).Read(input)
		d.Pinned = [2]bool{entry.Part1.Answer != "", entry.Part2.Answer != ""}
	}
	return d, errors.Join(inputErr, textErr, ledgerErr)
}
