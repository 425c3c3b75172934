package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/aoc/aoc/internal/cli/silentinit"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/store"
	"github.com/aoc/aoc/internal/workspace"
)

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// TestMain offers the tests the command aoc, which is this package's main.
func TestMain(m *testing.M) {
	silentinit.End() // or the tests' own output would be discarded
	testscript.Main(m, map[string]func(){"aoc": main})
}

// emptyHome returns the variables that give a process an empty home folder.
func emptyHome(t *testing.T) []string {
	home := t.TempDir()
	// With telemetry on, the go command starts a process that outlives the test.
	for _, config := range []string{".config", "Library/Application Support", "."} {
		if err := store.WriteFile(filepath.Join(home, config, "go", "telemetry", "mode"), []byte("off")); err != nil {
			t.Error(err)
		}
	}
	return []string{"HOME=" + home, "USERPROFILE=" + home, "AppData=" + home, "LocalAppData=" + home, "GORACE=atexit_sleep_ms=0"}
}

func TestALoneBinaryHasAllThatItNeeds(t *testing.T) {
	dir := t.TempDir()
	env := append(emptyHome(t), "PATH=", "TMP="+dir, "GOCOVERDIR="+os.Getenv("GOCOVERDIR"), "AOC_BASE_URL="+sitetest.New(t, clock.System{}).URL)
	aoc := func(args ...string) *exec.Cmd {
		cmd := exec.Command("aoc", args...)
		cmd.Dir, cmd.Env = dir, env
		return cmd
	}

	results := output(t, aoc("test", "--all", "--json"))
	embedded := workspace.Workspace{Files: files}
	for _, date := range embedded.Days() {
		if examples, _ := embedded.Examples(date); len(examples) > 0 && !examples[0].Blank() && !strings.Contains(results, examples[0].Path) {
			t.Errorf("%s was not run:\n%s", date, results)
		}
	}

	output(t, aoc("init", "a b"))
	build := exec.Command("go", "build", "-trimpath", "./...", workspace.Framework+"/...")
	build.Dir, build.Env = filepath.Join(dir, "a b"), append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	output(t, build)
}
