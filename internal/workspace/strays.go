package workspace

import (
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// Strays returns the folders that are named like a day, as day17_astar and day7
// are, and hold Go code that is never run, each with the day that it is like.
func (w Workspace) Strays() []Stray {
	dirs, _ := fs.Glob(w.Files, "solutions/*/[Dd]ay*")
	var strays []Stray
	for _, dir := range dirs {
		m := nearDay.FindStringSubmatch(dir)
		if _, exact := calendar.FromPath(dir); exact || m == nil || len(w.sourcesIn(dir)) == 0 {
			continue
		}
		s := Stray{Dir: dir}
		s.Date.Year, _ = strconv.Atoi(m[1])
		s.Date.Day, _ = strconv.Atoi(m[2])
		if !slices.ContainsFunc(w.Sources(s.Date), func(name string) bool {
			source, _ := fs.ReadFile(w.Files, name)
			return strings.Contains(string(source), "/"+dir+`"`) // the day imports it
		}) {
			strays = append(strays, s)
		}
	}
	return strays
}

var nearDay = regexp.MustCompile(`^solutions/(\d{4})/[Dd]ay[-_ ]?(\d\d?)(?:\D|$)`)

// A Stray is a folder that looks like a day's, and is not.
type Stray struct {
	Dir  string
	Date calendar.Date
}
