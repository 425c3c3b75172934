package inputs

import (
	"fmt"
	"time"

	"github.com/aoc/aoc/internal/store"
)

// Stars is a year's calendar, as the site last showed it.
type Stars struct {
	Synced time.Time   `json:"synced"`
	ByDay  map[int]int `json:"stars"`
}

func (f Folder) starsFile(year int) string { return f.Path(fmt.Sprint(year, "/stars.json")) }

// Stars reads a year's calendar, which is zero if none is stored.
func (f Folder) Stars(year int) (Stars, error) { return store.Read[Stars](f.starsFile(year), version) }

// SetStars replaces a year's calendar.
func (f Folder) SetStars(year int, stars Stars) error {
	return store.Replace(f.toChange(f.starsFile(year)), version, stars)
}
