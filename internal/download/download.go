// Package download stores inputs from the site, each of them once.
package download

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/store"
)

// A Folder is an inputs folder.
type Folder string

// Path returns where a day's input is kept.
func (f Folder) Path(date calendar.Date) string {
	return filepath.Join(string(f), filepath.FromSlash(date.Path())+".txt")
}

// Has reports whether a day's input is stored. A blank file is only a place to
// paste one; a file that cannot be read is not ours to replace.
func (f Folder) Has(date calendar.Date) bool {
	raw, err := os.ReadFile(f.Path(date))
	if err != nil {
		_, err = os.Stat(f.Path(date))
		return err == nil
	}
	return len(bytes.Trim(raw, " \t\r\n\uFEFF")) > 0
}

// Unlocked returns the days of a year that have unlocked by now.
func Unlocked(year int, now time.Time) []calendar.Date {
	var dates []calendar.Date
	for d := (calendar.Date{Year: year, Day: 1}); d.Day <= calendar.Days(year) && !now.Before(d.Unlock()); d.Day++ {
		dates = append(dates, d)
	}
	return dates
}

// Fetch downloads and stores a day's input, unless it is stored and force is
// false. It reports whether it did. Of several processes that want the same
// input one asks for it, and a failure leaves the folder's inputs as they were.
func (f Folder) Fetch(ctx context.Context, client *site.Client, date calendar.Date, force bool) (bool, error) {
	if !force && f.Has(date) {
		return false, nil
	}
	if err := client.Ready(date); err != nil {
		return false, err
	}
	path := f.Path(date)
	before := stat(path)
	unlock, err := store.LockContext(ctx, path)
	if err != nil {
		return false, err
	}
	defer unlock()
	arrived := func() bool { return f.Has(date) && (!force || !os.SameFile(before, stat(path))) }
	if arrived() {
		return false, nil
	}
	input, err := client.Input(ctx, date)
	if err != nil {
		return false, fmt.Errorf("cannot download %s: %w", date, err)
	}
	if arrived() { // pasted while we waited for the site
		return false, nil
	}
	// The ledger goes first, so that a kill leaves no input of unknown origin.
	// A damaged ledger, though, is no reason to ask for the input again.
	noted := ledger.Open(string(f), date).Downloaded(input.Text, client.Token())
	if err := store.WriteFile(path, input.Raw); err != nil {
		return false, err
	}
	if noted != nil {
		return true, fmt.Errorf("the input of %s is stored, but %w", date, noted)
	}
	return true, nil
}

// stat returns nil for a file that is not there.
func stat(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}
