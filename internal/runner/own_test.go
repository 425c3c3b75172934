package runner

import (
	"errors"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/internal/testkit/corpus"
	"github.com/aoc/aoc/internal/workspace"
)

func TestOwnPlace(t *testing.T) {
	var (
		made    = workspace.Workspace{Root: "/home/a b/advent", Module: "advent"}
		clone   = workspace.Workspace{Root: "/src/aoc", Module: workspace.Framework}
		windows = workspace.Workspace{Root: `c:\Users\Ada\advent`, Module: "advent"}
		drive   = workspace.Workspace{Root: `D:\`, Module: "advent"}
		nowhere = workspace.Workspace{Module: workspace.Framework}
	)
	for _, c := range []struct {
		ws          workspace.Workspace
		place, want string // want is "" for code that is not the solver's
	}{
		{made, "/home/a b/advent/solutions/2020/day01/solution.go:7", "solutions/2020/day01/solution.go:7"},
		{made, "/home/a b/advent/utils/grid/mine.go:7", "utils/grid/mine.go:7"},
		{made, "/home/a b/advent/internal/vm/vm.go:7", "internal/vm/vm.go:7"},
		{made, "/home/a b/advent/shared.go:7", "shared.go:7"},
		{made, "advent/helpers/h.go:7", "helpers/h.go:7"},
		{made, "/home/a b/advent/framework/utils/grid/grid.go:7", ""},
		{made, "/home/a b/advent/.aoc/workers/1f/main.go:7", ""},
		{made, "/home/a b/advent2/helpers/h.go:7", ""},
		{made, workspace.Framework + "@v0.0.0/utils/grid/grid.go:7", ""},
		{made, "runtime/panic.go:7", ""},
		{clone, "/src/aoc/utils/mine/m.go:7", "utils/mine/m.go:7"},
		{clone, workspace.Framework + "/internal/vm/vm.go:7", "internal/vm/vm.go:7"},
		{clone, "/src/aoc/utils/grid/grid.go:7", ""},
		{clone, "/src/aoc/internal/shipped/invoke/invoke.go:7", ""},
		{clone, workspace.Framework + "/puzzle/worker/worker.go:7", ""},
		{windows, "C:/users/ada/Advent/helpers/H.go:7", "helpers/H.go:7"},
		{windows, `C:\Users\Ada\advent\solutions\2020\day01\solution.go:7`, "solutions/2020/day01/solution.go:7"},
		{windows, "D:/Users/Ada/advent/helpers/h.go:7", ""},
		{windows, "C:/Program Files/Go/src/runtime/panic.go:7", ""},
		{drive, "D:/helpers/h.go:7", "helpers/h.go:7"},
		{nowhere, "/build/aoc/solutions/2020/day12/solution.go:7", "solutions/2020/day12/solution.go:7"},
		{nowhere, workspace.Framework + "/internal/cli/main.go:7", ""},
	} {
		if got, own := OwnPlace(c.ws, c.place); own != (c.want != "") || own && got != c.want {
			t.Errorf("%s in %q: got %q, %v; want %q", c.place, c.ws.Root, got, own, c.want)
		}
	}
}

func TestAPanicInAHelperKeepsItsLine(t *testing.T) {
	const stack = `goroutine 1 [running]:
panic({0x4f1, 0xc00})
	runtime/panic.go:860 +0x13a
advent/utils.Last(...)
	advent/utils/slices.go:4
advent/solutions/2020/day01.Solution.Part1({}, 0x0?)
	advent/solutions/2020/day01/solution.go:12 +0x1d
main.main()
	./main.go:10 +0x15
`
	l := locator{ws: workspace.Workspace{Root: "/advent", Module: "advent"}}
	got := l.describe(wire.Report{Kind: wire.Panicked, Text: "panic: empty", Stack: stack}, Options{})
	if want := "utils/slices.go:4: panic: empty\n  called from solutions/2020/day01/solution.go:12"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A solver's own package under utils is one that the manual does not cite.
func TestTheToolboxIsListedInFull(t *testing.T) {
	root := os.DirFS(corpus.Root(t))
	page, err := fs.ReadFile(root, "docs/toolbox.md")
	entries, dirErr := fs.ReadDir(root, "utils")
	if err := errors.Join(err, dirErr); err != nil {
		t.Fatal(err)
	}
	var cited []string
	for _, entry := range entries {
		if entry.IsDir() && regexp.MustCompile(`\b`+regexp.QuoteMeta(entry.Name())+`\.[A-Z]`).Match(page) {
			cited = append(cited, entry.Name())
		}
	}
	if !slices.Equal(toolbox, cited) {
		t.Errorf("own.go lists %v, and the toolbox has %v", toolbox, cited)
	}
}

func TestLoopsOverIteratorsAreNotCallers(t *testing.T) {
	const stack = `goroutine 1 [running]:
advent/day.rules.SplitSeq.splitSeq.func1.rules-range1-range2(...)
	advent/day/a.go:12
strings.splitSeq.func1(...)
	strings/iter.go:60
advent/day.rules-range1({0x5, 0x2})
	advent/day/a.go:11 +0x1d
advent/day.lines.func1(0xc0)
	advent/day/a.go:30 +0x1d
advent/day.count(0xc0)
	advent/day/a.go:20 +0x1d
`
	l := locator{ws: workspace.Workspace{Root: "/advent", Module: "advent"}}
	if got, want := l.ownLines(stack, false), []string{"day/a.go:12", "day/a.go:30", "day/a.go:20"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
