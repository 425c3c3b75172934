package watch

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/calendar"
	"github.com/aoc/aoc/internal/workspace"
)

// Day surveys a day, its examples, the input at an absolute path, and the Go
// code of the workspace that is not another day's.
func Day(ws workspace.Workspace, date calendar.Date, input string) Survey {
	return func() (files, dirs []string) {
		day := ws.Path(workspace.DayDir(date))
		var walk func(dir string)
		walk = func(dir string) {
			dirs = append(dirs, dir)
			entries, _ := os.ReadDir(dir)
			for _, entry := range entries {
				name, path := entry.Name(), filepath.Join(dir, entry.Name())
				_, isDay := calendar.FromPath(filepath.ToSlash(path))
				switch {
				case name[0] == '.' || isDay || slices.Contains([]string{"testdata", "node_modules", "inputs", "templates"}, name):
				case entry.IsDir():
					walk(path)
				case dir == filepath.Join(day, "examples") && (strings.HasSuffix(name, ".txt") || strings.HasSuffix(name, ".want")),
					workspace.IsSource(name) && path != ws.Path(workspace.IndexFile), name == "go.mod":
					files = append(files, path)
				}
			}
		}
		walk(ws.Root)
		walk(day)

		year := filepath.Dir(input)
		files, dirs = append(files, input), append(dirs, year, filepath.Dir(year))
		if target, err := filepath.EvalSymlinks(input); err == nil {
			dirs = append(dirs, filepath.Dir(target))
		}
		return files, dirs
	}
}
