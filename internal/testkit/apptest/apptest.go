// Package apptest gives the tests of a use case a world to run in, with no
// subprocess: a workspace, an empty home folder, a fake clock and a stand-in site.
package apptest

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/store"
	"github.com/aoc/aoc/internal/testkit/clocktest"
	"github.com/aoc/aoc/internal/testkit/corpus"
	"github.com/aoc/aoc/internal/testkit/embedded"
	"github.com/aoc/aoc/internal/workspace"
)

// Day is the puzzle that a World is set on. Its right answers are 100 and 200.
var Day = calendar.Date{Year: 2023, Day: 7}

// packageDir is where the tests start, before any World has moved them.
var packageDir, _ = os.Getwd()

// A World is an environment and what it has been told.
type World struct {
	*app.Env
	Site  *sitetest.Server
	Solve Solution // stands in for every day's code

	t   *testing.T
	mu  sync.Mutex
	log []string
}

// New returns a world in which a user with a good token has written [Day], an hour
// after it unlocked.
func New(t *testing.T) *World {
	t.Chdir(packageDir)
	now, home, root := clocktest.New(Day.Unlock().Add(time.Hour)), t.TempDir(), t.TempDir()
	w := &World{Site: sitetest.New(t, now), t: t}
	for _, name := range []string{"HOME", "USERPROFILE", "AppData", "LocalAppData", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "AOCD_DIR", "AOCD_CONFIG_DIR"} {
		t.Setenv(name, home)
	}
	w.Env = &app.Env{Notes: notes{w}, Embedded: embedded.Files(corpus.Root(t)), Clock: now, Workspace: workspace.Workspace{Root: root}}
	w.Write("go.mod", "module advent\ngo 1.26.0\nrequire "+workspace.Framework+" v0.0.0\n")
	w.Write(workspace.DayDir(Day)+"/solution.go", "package day07\n")
	t.Chdir(root)
	w.Set("AOC_BASE_URL", w.Site.URL, "AOC_THROTTLE", "0s", "AOC_SESSION", sitetest.Token,
		"ADVENT_OF_CODE_SESSION", "", "AOC_INPUTS_DIR", "", "AOC_AUTO_DOWNLOAD", "", "AOC_CONTACT", "")
	return w
}

// Set changes settings, given as name, value, name, value, and starts aoc afresh.
func (w *World) Set(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		w.t.Setenv(pairs[i], pairs[i+1])
	}
	w.Env = &app.Env{Notes: w.Notes, Embedded: w.Embedded, Clock: w.Clock}
	w.NewRunner = func([]calendar.Date, runner.Options) app.Runner { return fakeRunner{w} }
	w.Check(w.Open())
}

// Check stops the test if there is an error.
func (w *World) Check(err error) {
	if w.t.Helper(); err != nil {
		w.t.Fatal(err)
	}
}

// Write stores a file in the workspace.
func (w *World) Write(name, text string) {
	w.Check(store.WriteFile(w.Workspace.Path(name), []byte(text)))
}

// Read returns a file in the workspace, or "" if there is none.
func (w *World) Read(name string) string {
	data, _ := os.ReadFile(w.Workspace.Path(name))
	return string(data)
}

// Choose returns what some arguments name.
func (w *World) Choose(args ...string) choose.Choice {
	chosen, _, err := choose.Read(w.Env, "test", choose.Words{Args: args})
	w.Check(err)
	return chosen
}

// Logf adds a line to what the user has been told.
func (w *World) Logf(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.log = append(w.log, fmt.Sprintf(format, args...))
}

// Told checks that a pattern matches what the user has been told since the last
// check, followed by a line of "error: " and err, or of "ok".
func (w *World) Told(err error, pattern string) {
	if w.t.Helper(); err != nil {
		w.Logf("error: %v", err)
	} else {
		w.Logf("ok")
	}
	if told := strings.Join(w.log, "\n"); !regexp.MustCompile("(?s)" + pattern).MatchString(told) {
		w.t.Errorf("the user was told:\n%s\nwant a match for %q", told, pattern)
	}
	w.log = nil
}

// Asked checks the requests that the site has had since the last check.
func (w *World) Asked(want ...string) {
	w.t.Helper()
	if got := fmt.Sprint(w.Site.TakeRequests()); got != fmt.Sprint(want) {
		w.t.Errorf("the site had %s, want %s", got, want)
	}
}

type notes struct{ *World }

func (n notes) Did(verb, what string)          { n.Logf("%s", strings.TrimSpace(verb+" "+what)) }
func (n notes) AlsoDid(verb, what string)      { n.Did(verb, what) }
func (n notes) Hintf(format string, a ...any)  { n.Logf(format, a...) }
func (n notes) Warnf(format string, a ...any)  { n.Logf("warning: "+format, a...) }
func (n notes) Errorf(format string, a ...any) { n.Logf("error: "+format, a...) }
func (notes) Status(string)                    {}
func (notes) Busy(string) func()               { return func() {} }

func (n notes) Countdown(event string) func(time.Duration) {
	tell := sync.OnceFunc(func() { n.Logf("waiting until %s", event) })
	return func(time.Duration) { tell() }
}
