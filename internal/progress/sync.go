package progress

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/page"
	"github.com/aoc/aoc/internal/store"
)

const version = 1

// stars is the stored form of a year's calendar.
type stars struct {
	Synced time.Time   `json:"synced"`
	Stars  map[int]int `json:"stars"` // by day
}

func starsPath(inputs string, year int) string {
	return filepath.Join(inputs, strconv.Itoa(year), "stars.json")
}

func readStars(inputs string, year int) (stars, error) {
	return store.Read[stars](starsPath(inputs, year), version)
}

// Sync stores the stars of the site's calendar for a year in the inputs folder.
func Sync(ctx context.Context, client *site.Client, inputs string, year int) error {
	if _, err := readStars(inputs, year); err != nil {
		return err // a request would be wasted
	}
	body, err := client.Calendar(ctx, year)
	if err != nil {
		return err
	}
	byDay, err := page.ParseCalendar(body)
	if err != nil {
		return fmt.Errorf("cannot read the site's calendar for %d: %w; try again later", year, err)
	}
	return store.Update(starsPath(inputs, year), version, func(s *stars) error {
		*s = stars{client.Clock().Now().UTC().Truncate(time.Second), byDay}
		return nil
	})
}

// SyncAll does as [Sync] for each year that has begun, telling notify of it
// first. It spares the site the years whose total in its list of events is
// the one stored, and returns those for which the site has no calendar.
func SyncAll(ctx context.Context, client *site.Client, inputs string, notify func(year int)) (missing []int, err error) {
	body, err := client.Events(ctx)
	if err != nil && !errors.Is(err, site.ErrNotFound) {
		return nil, err
	}
	totals, _ := page.ParseEvents(body) // without the list, every year is read
	for year := calendar.FirstYear; year <= calendar.LatestYear(client.Clock().Now()); year++ {
		stored, err := readStars(inputs, year)
		if err != nil {
			continue // left alone, and reported by Source.Year
		}
		if total, listed := totals[year]; listed && total == stored.total() {
			continue
		}
		notify(year)
		if err := Sync(ctx, client, inputs, year); errors.Is(err, site.ErrNotFound) {
			missing = append(missing, year)
		} else if err != nil {
			return missing, err
		}
	}
	return missing, nil
}

func (s stars) total() (total int) {
	for _, n := range s.Stars {
		total += n
	}
	return total
}
