package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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

// imports returns, for each of our packages, what go list gives for a field.
func imports(t *testing.T, field string) map[string][]string {
	all := map[string][]string{}
	list := exec.Command("go", "list", "-f", "{{.ImportPath}} {{join ."+field+` " "}}`, "./...")
	for line := range strings.Lines(strings.ReplaceAll(output(t, list), workspace.Framework+"/", "./")) {
		if words := strings.Fields(line); strings.HasPrefix(words[0], "./") {
			all[words[0]] = words[1:]
		}
	}
	if len(all["./puzzle"]) == 0 {
		t.Fatalf("go list gave %v", all)
	}
	return all
}

func under(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

func isStandard(pkg string) bool { return !strings.Contains(strings.Split(pkg, "/")[0], ".") }

func TestImportsPointOneWay(t *testing.T) {
	for pkg, direct := range imports(t, "Imports") {
		for _, imported := range direct {
			ours := under(imported, ".")
			switch {
			case under(pkg, "./utils") && !isStandard(imported) && !under(imported, "./utils"),
				under(pkg, "./solutions") && pkg != "./solutions" && ours && !under(imported, "./puzzle", "./utils", pkg),
				under(imported, "./solutions") && !under(pkg, "./solutions"),
				under(imported, "github.com/urfave/cli", "github.com/fatih/color") && pkg != "./internal/cli":
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
	for pkg, all := range imports(t, "Deps") {
		for _, dep := range all {
			if under(pkg, "./puzzle", "./utils", "./solutions") && dep == "net/http" ||
				under(pkg, "./puzzle") && !isStandard(dep) && !under(dep, ".") {
				t.Errorf("%s depends on %s", pkg, dep)
			}
		}
	}
}
