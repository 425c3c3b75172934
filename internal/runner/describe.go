package runner

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/calendar"
	"github.com/aoc/aoc/internal/units"
	"github.com/aoc/aoc/internal/wire"
	"github.com/aoc/aoc/internal/workspace"
)

// maxCallers is how many of the solver's lines follow the one at fault.
const maxCallers = 3

var (
	dayFolder  = regexp.MustCompile(`solutions[/\\](\d{4})[/\\](day\d\d)`)
	frameLine  = regexp.MustCompile(`(?m)^\t(.+\.go:\d+)(?: |$)`)
	crashCause = regexp.MustCompile(`(?m)(?:panic|fatal error): .*`)
	exitCall   = regexp.MustCompile(`\b(?:os\.Exit|log\.Fatal(?:f|ln)?)\((\d+\))?`)
)

// A locator words a day's failures, starting with the solver's own line.
type locator struct {
	ws   workspace.Workspace
	date calendar.Date
}

func (l locator) describe(report wire.Report, o Options) string {
	what := report.Text
	switch report.Kind {
	case wire.TimedOut:
		what = fmt.Sprintf("timed out after %v; allow more with --timeout", o.Timeout)
	case wire.OutOfMemory:
		what = fmt.Sprintf("used over %s of memory; allow more with --max-memory", units.Bytes(o.MaxMemory))
	case wire.Interrupted:
		what = "interrupted on this line"
	case exited:
		if report.Stack == "" {
			return l.describeExit(report.Text)
		}
		if cause := crashCause.FindString(report.Stack); cause == "fatal error: stack overflow" {
			what = "stack overflow; look for recursion that never ends"
		} else if cause != "" {
			what = cause
		}
	}
	lines := l.ownLines(report.Stack)
	if len(lines) == 0 {
		return what
	}
	what = lines[0] + ": " + what
	for _, line := range lines[1:min(len(lines), 1+maxCallers)] {
		what += "\n  called from " + line
	}
	return what
}

// ownLines returns the solver's lines, innermost first, in the goroutine most
// likely to blame: the first that is running their code, or else waiting in it.
func (l locator) ownLines(stacks string) []string {
	var waiting []string
	for stack := range strings.SplitSeq(stacks, "\n\n") {
		var lines []string
		for _, m := range frameLine.FindAllStringSubmatch(stack, -1) {
			if line, ok := l.own(m[1]); ok && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		header, _, _ := strings.Cut(stack, "\n")
		if len(lines) > 0 && strings.Contains(header, "[runn") {
			return lines
		}
		if waiting == nil {
			waiting = lines
		}
	}
	return waiting
}

// own returns a place in the solver's code as named within the workspace. The
// days are known by their folders, as the workspace may have been built elsewhere.
func (l locator) own(place string) (string, bool) {
	if all := dayFolder.FindAllStringIndex(place, -1); all != nil {
		return place[all[len(all)-1][0]:], true
	}
	name := l.ws.Name(filepath.FromSlash(place))
	top, _, _ := strings.Cut(filepath.ToSlash(name), "/")
	framework := []string{"", ".aoc", "framework", "internal", "puzzle", "utils"}
	return name, filepath.IsAbs(filepath.FromSlash(place)) && !filepath.IsAbs(name) && !slices.Contains(framework, top)
}

// describeExit words an exit with no trace. os.Exit leaves none, so the day's
// source is searched for the calls that could have given this status.
func (l locator) describeExit(status string) string {
	if !strings.HasPrefix(status, "exit status") {
		return fmt.Sprintf("the solution's process was ended from outside (%s); if memory ran out, lower --max-memory to see where", status)
	}
	var places []string
	for _, name := range l.ws.Sources(l.date) {
		source, _ := fs.ReadFile(l.ws.Files, name)
		for i, line := range strings.Split(string(source), "\n") {
			code, _, _ := strings.Cut(line, "//")
			if m := exitCall.FindStringSubmatch(code); m != nil && (m[1] == "" || "exit status "+m[1] == status+")") {
				places = append(places, fmt.Sprintf("%s:%d", name, i+1))
			}
		}
	}
	if len(places) == 0 {
		places = []string{workspace.DayDir(l.date)}
	}
	what := fmt.Sprintf("%s: os.Exit ended the part before it answered (%s); return an error instead", places[0], status)
	for _, place := range places[1:] {
		what += "\n  or at " + place
	}
	return what
}

// daysNamed returns the days whose folders appear in text.
func daysNamed(text string) []calendar.Date {
	var days []calendar.Date
	for _, m := range dayFolder.FindAllStringSubmatch(text, -1) {
		if date, ok := calendar.FromPath(m[1] + "/" + m[2]); ok {
			days = append(days, date)
		}
	}
	return days
}
