package puzzle

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// An entry is one way to solve a day.
type entry struct {
	isVariant bool
	name      string // of the variant
	typeName  string
	fresh     func() Solution
}

// A registered day has its entries, and the first mistake among them.
type registered struct {
	entries []entry
	err     error
}

var registry = map[calendar.Date]registered{}

func (d registered) find(name string) (entry, bool) {
	for _, e := range d.entries {
		if e.name == name {
			return e, true
		}
	}
	return entry{}, false
}

func register(date calendar.Date, e entry) {
	t := reflect.TypeOf(e.fresh()).Elem()
	e.typeName = t.String()
	registerFrom(t.PkgPath(), date, e)
}

// registerFrom files an entry under the day of its package's folder, if it has
// one, so that a wrong date spoils no other day.
func registerFrom(pkgPath string, date calendar.Date, e entry) {
	folder, inFolder := calendar.FromPath(strings.TrimSuffix(pkgPath, "_test"))
	if !inFolder {
		folder = date
	}
	d := registry[folder]
	registry[folder] = registered{append(d.entries, e), cmp.Or(d.err, d.check(e, date, folder))}
}

func (d registered) check(e entry, date, folder calendar.Date) error {
	if err := date.Check(); err != nil {
		return fmt.Errorf("%s is registered as %s, but %w", e.typeName, date, err)
	}
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	switch first, taken := d.find(e.name); {
	case folder != date:
		return fmt.Errorf("%s is registered as %s, but its folder is solutions/%s; give Register the date (%d, %d)",
			e.typeName, date, folder.Path(), folder.Year, folder.Day)
	case e.isVariant && (e.name == "" || e.name == "main" || e.name == "all" || strings.ContainsFunc(e.name, odd)):
		return fmt.Errorf("%s is registered as the variant %q; choose a name of letters, digits, - and _, as main and all are reserved",
			e.typeName, e.name)
	case taken && e.isVariant:
		return fmt.Errorf("%s has two variants called %s, %s and %s; rename one", date, e.name, first.typeName, e.typeName)
	case taken:
		return fmt.Errorf("%s is registered twice, by %s and %s; remove one call of Register, or make it RegisterVariant",
			date, first.typeName, e.typeName)
	}
	return nil
}
