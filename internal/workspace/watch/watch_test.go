package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// setUp returns a folder with a workspace in ws/, and the survey of its 2019/07.
func setUp(t *testing.T) (top string, survey Survey) {
	top = t.TempDir()
	t.Setenv("GOWORK", "")
	for name, text := range map[string]string{
		"ws/go.mod":                               "module advent\nreplace mine => ../mine\nreplace " + workspace.Framework + " => ./framework",
		"ws/solutions/2019/day07/a.go":            `package day07; import ("advent/solutions/2019/day05"; "advent/lib/later"; "mine"; "sibling/lib"; "theirs")`,
		"ws/solutions/2019/day07/data.go":         "package day07\nimport \"embed\"\n//go:embed table.csv maps later/*.txt\nvar data embed.FS",
		"ws/solutions/2019/day07/table.csv":       "",
		"ws/solutions/2019/day07/maps/deep/1.txt": "",
		"ws/solutions/2019/day07/maps/.1.txt.swp": "",
		"ws/solutions/2019/day07/notes.md":        "",
		"go.work":                                 "use ./ws\nuse ./next-door\nreplace theirs => ./theirs",
		"next-door/go.mod":                        "module sibling",
		"next-door/lib/a.go":                      "package lib",
		"ws/solutions/2019/day05/a.go":            `package day05; import "advent/intcode"`,
		"ws/solutions/2019/day06/a.go":            "package day06",
		"ws/framework/utils/grid/a.go":            "package grid",
		"ws/framework/utils/grid/a.go.swp":        "",
		"elsewhere/examples/1.txt":                "",
		"elsewhere/intcode/a.go":                  "package intcode",
		"elsewhere/b.go":                          "package day07",
		"mine/a.go":                               "package mine",
	} {
		write(t, filepath.Join(top, name), text)
	}
	for link, target := range map[string]string{
		"solutions/2019/day07/examples": "examples", "solutions/2019/day07/b.go": "b.go", "intcode": "intcode",
	} {
		link = filepath.Join(top, "ws", link)
		linkErr := os.Symlink(filepath.Join(top, "elsewhere", target), link)
		if _, err := os.Readlink(link); err != nil { // Wine reports success, and makes nothing
			t.Logf("what lies behind links is not checked: %v", errors.Join(linkErr, err))
		}
	}
	ws, err := workspace.Find(filepath.Join(top, "ws"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return top, Day(ws, calendar.Date{Year: 2019, Day: 7}, filepath.Join(top, "private", "inputs", "2019", "day07.txt"))
}

func TestWhateverADayIsMadeOfIsWatched(t *testing.T) {
	top, survey := setUp(t)
	w, err := New(survey)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, name := range []string{
		"elsewhere/examples/1.txt", "elsewhere/examples/1.want", "elsewhere/examples/a.txtar", "elsewhere/intcode/a.go", "elsewhere/b.go", "mine/a.go",
		"ws/lib/later/a.go", "ws/framework/utils/grid/a.go", "private/inputs/2019/day07.txt", "ws/solutions/2019/day05/a.go",
		"ws/solutions/2019/day07/table.csv", "ws/solutions/2019/day07/maps/deep/1.txt", "ws/solutions/2019/day07/maps/new/2.txt",
		"ws/solutions/2019/day07/later/1.txt", "next-door/lib/a.go", "theirs/a.go", "next-door/go.mod", "go.work",
	} {
		if _, err := os.Readlink(filepath.Join(top, "ws", "intcode")); err != nil && strings.HasPrefix(name, "elsewhere/") {
			continue
		}
		write(t, filepath.Join(top, name), "changed")
		if err := w.Wait(ctx); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
}

func TestOtherDaysAndEditorsFilesAreNot(t *testing.T) {
	top, survey := setUp(t)
	files, _ := survey()
	for _, name := range []string{
		"ws/solutions/2019/day06/a.go", "ws/framework/utils/grid/a.go.swp", "ws/solutions/2019/day07/maps/.1.txt.swp", "ws/solutions/2019/day07/notes.md",
	} {
		if slices.Contains(files, filepath.Join(top, name)) {
			t.Errorf("%s is watched", name)
		}
	}
}

func TestEventsAreTakenWhileFoldersAreAdded(t *testing.T) {
	dir := t.TempDir()
	w, err := New(func() (files, dirs []string) { return nil, []string{dir} })
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	// Nobody is in Wait, which is where folders are added.
	select {
	case w.events.Errors <- errors.New("lost events"):
	case <-time.After(time.Minute):
		t.Error("events are taken only by the goroutine that adds folders")
	}
}
