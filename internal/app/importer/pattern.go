package importer

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

// A match is a path that fits the start of a pattern, and what it says of its date.
type match struct {
	path      string
	year, day string // without leading zeros; "" until they are met
}

// find returns the files that match a pattern, by the day that their paths name.
func find(pattern string, year int) (map[calendar.Date][]string, error) {
	switch rest := strings.NewReplacer("{year}", "", "{day}", "").Replace(pattern); {
	case strings.ContainsAny(rest, "{}"):
		return nil, app.Usagef("%s has braces that are neither {year} nor {day}; {day} matches both 7 and 07", pattern)
	case !strings.Contains(pattern, "{day}"):
		return nil, app.Usagef("%s has no {day}; write a pattern such as '{year}/day{day}/input.txt'", pattern)
	case !strings.Contains(pattern, "{year}") && year == 0:
		return nil, app.Usagef("%s has no {year}; put that in, or name the year with --year", pattern)
	}
	from := ""
	// A pattern is quoted, so the shell has left its ~ alone.
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(pattern), "~/") {
		from, pattern = home, pattern[1:]
	}
	return startAt(from, year).find(pattern)
}

// startAt returns the match that a search in a folder starts from, for one year or with 0 for all.
func startAt(dir string, year int) match {
	if year == 0 {
		return match{path: dir}
	}
	return match{path: dir, year: strconv.Itoa(year)}
}

// find follows a pattern from m, whose path is taken as it is.
func (m match) find(pattern string) (map[calendar.Date][]string, error) {
	dir, _ := filepath.Split(pattern[:strings.IndexAny(pattern, "{*")])
	m.path = filepath.Join(m.path, dir)
	matches := []match{m}
	for name := range strings.SplitSeq(filepath.ToSlash(pattern[len(dir):]), "/") {
		var next []match
		for _, m := range matches {
			within, err := m.descend(name)
			if err != nil {
				return nil, err
			}
			next = append(next, within...)
		}
		matches = next
	}
	found := map[calendar.Date][]string{}
	for _, m := range matches {
		if info, err := os.Stat(m.path); err == nil && info.Mode().IsRegular() || errors.Is(err, fs.ErrPermission) {
			var date calendar.Date
			date.Year, _ = strconv.Atoi(m.year)
			date.Day, _ = strconv.Atoi(m.day)
			found[date] = append(found[date], m.path)
		}
	}
	return found, nil
}

// descend returns what in m's folder fits one name of a pattern, and agrees with m's date.
func (m match) descend(name string) (within []match, err error) {
	if !strings.ContainsAny(name, "{*") {
		return []match{{filepath.Join(m.path, name), m.year, m.day}}, nil
	}
	entries, err := os.ReadDir(cmp.Or(m.path, "."))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	shape := compile(name)
	for _, entry := range entries {
		numbers := shape.FindStringSubmatch(entry.Name())
		next, fits := match{filepath.Join(m.path, entry.Name()), m.year, m.day}, numbers != nil
		for i := 1; i < len(numbers); i++ {
			known := &next.day
			if shape.SubexpNames()[i] == "year" {
				known = &next.year
			}
			*known = cmp.Or(*known, numbers[i])
			fits = fits && *known == numbers[i]
		}
		if fits {
			within = append(within, next)
		}
	}
	return within, err
}

// compile returns the expression for one name of a pattern. A * beside a number takes
// none of its digits, so that *{day} finds 12 in day12, and not 2.
func compile(name string) *regexp.Regexp {
	expression := strings.NewReplacer(`\}\*\{`, `\}\D(?:.*\D)?\{`, `\*\{`, `(?:.*\D)?\{`, `\}\*`, `\}(?:\D.*)?`, `\*`, `.*`).Replace(regexp.QuoteMeta(name))
	expression = strings.NewReplacer(`\{year\}`, `(?P<year>\d{4})`, `\{day\}`, `0?(?P<day>\d\d?)`).Replace(expression)
	return regexp.MustCompile("^" + expression + "$")
}
