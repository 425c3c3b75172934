package workspace

import (
	"io/fs"
	"regexp"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// VariantNames returns the names of variants that a day's source spells out. It is for
// completion, which cannot wait for a build: only a worker knows them for certain.
func (w Workspace) VariantNames(date calendar.Date) (names []string) {
	call := regexp.MustCompile(`RegisterVariant\[.*?\]\([^")]*"([^"\s]+)"`)
	for _, file := range w.Sources(date) {
		source, _ := fs.ReadFile(w.Files, file)
		for _, m := range call.FindAllSubmatch(source, -1) {
			names = append(names, string(m[1]))
		}
	}
	return names
}
