package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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

func TestALoneBinaryHasAllThatItNeeds(t *testing.T) {
	dir := t.TempDir()
	binary := filepath.Join(dir, "aoc.exe")
	output(t, exec.Command("go", "build", "-buildvcs=false", "-o", binary, "."))
	aoc := func(args ...string) *exec.Cmd {
		cmd := exec.Command(binary, args...)
		cmd.Dir = dir
		cmd.Env = []string{"PATH=", "HOME=" + dir, "AppData=" + dir, "TMP=" + dir, "AOC_BASE_URL=http://127.0.0.1:1"}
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
	build := exec.Command("go", "build", "./...", workspace.Framework+"/...")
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
