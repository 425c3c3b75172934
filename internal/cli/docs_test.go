//go:build unix

package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/cli/view"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/corpus"
)

var (
	// A block is fenced code, and is the content of a file if its info string names one.
	block    = regexp.MustCompile("(?ms)^```(\\w*) ?([^\n]*)\n(.*?)^```$")
	duration = regexp.MustCompile(` +[\d.]+ [nµm]?s\b|\d+ runs`) // or what a time decides
)

func document(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join(corpus.Root(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestWalkThrough follows the first page of the manual, and must see what it shows.
func TestWalkThrough(t *testing.T) {
	t.Parallel()
	s := newSandbox(t)
	s.follow("docs/daily-loop.md")
	s.must("go", "test", "./...")
}

// follow saves the files that a page shows and runs its commands, in order.
func (s *sandbox) follow(page string) {
	t, commands := s.t, 0
	for _, m := range block.FindAllStringSubmatch(document(t, page), -1) {
		kind, file, text := m[1], m[2], m[3]
		if file != "" {
			s.write(file, text)
		} else if kind == "go" {
			t.Errorf("this code is in no file, so nothing runs it:\n%s", text)
		}
		if kind != "console" {
			continue
		}
		for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
			line, want, _ := strings.Cut(step, "\n")
			if dir, ok := strings.CutPrefix(line, "cd "); ok {
				s.dir = filepath.Join(s.dir, dir)
				continue
			}
			got, _ := s.run(strings.Fields(line)...)
			if duration.ReplaceAllString(strings.TrimSpace(got), "") != duration.ReplaceAllString(strings.TrimSpace(want), "") {
				t.Errorf("%s printed:\n%s\nThe page shows:\n%s", line, got, want)
			}
			commands++
		}
	}
	if commands == 0 {
		t.Error("the page has no commands")
	}
}

// TestDocumentedCommands runs every command that the manual or the help shows, in
// a workspace with some days and a token. It may fail, but not as bad usage.
func TestDocumentedCommands(t *testing.T) {
	t.Parallel()
	s := newSandbox(t)
	s.env = append(s.env, "NOW=2025-12-07T04:00:00Z", "AOC_SESSION="+sitetest.Token, "AOC_AUTO_DOWNLOAD=false")
	s.must("aoc", "init", ".")
	for _, day := range []string{"solutions/2022/day24", "solutions/2023/day17"} {
		if err := os.CopyFS(filepath.Join(s.dir, day), os.DirFS(filepath.Join(corpus.Root(t), day))); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range documentedCommands(t) {
		words := strings.Fields(line)
		if words[1] == "watch" {
			aoc := s.start(words...)
			aoc.await("^watching|has no solution")
			aoc.signal(os.Kill)
		} else if output, code := s.run(words...); code > exitFailed {
			t.Errorf("%s: exit %d\n%s", line, code, output)
		}
	}
}

func documentedCommands(t *testing.T) []string {
	app := commandsOnly()
	texts := []string{examplesOf(app.Description)}
	for _, command := range app.VisibleCommands() {
		if !strings.Contains(examplesOf(command.Description), "aoc "+command.Name) {
			t.Errorf("the help of %s has no example", command.Name)
		}
		texts = append(texts, examplesOf(command.Description))
	}
	pages, err := fs.Glob(os.DirFS(corpus.Root(t)), "docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(pages, "README.md", "templates/workspace/README.md.tmpl") {
		for _, m := range block.FindAllStringSubmatch(document(t, name), -1) {
			if m[1] == "sh" || m[1] == "console" || m[1] == "" {
				texts = append(texts, m[3])
			}
		}
	}
	var lines []string
	for _, m := range regexp.MustCompile(`(?m)^(?:  |\$ |source <\()?(?:aoc|go run \.)( [^#|>)\n]+)`).FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		lines = append(lines, "aoc "+strings.TrimSpace(m[1]))
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestEveryFlagIsInTheManual(t *testing.T) {
	manual := document(t, "docs/commands.md")
	for _, command := range commandsOnly().VisibleCommands() {
		for _, name := range append(flagNames(command), command.Name) {
			if !regexp.MustCompile("[` ]" + name + "[` ]").MatchString(manual) {
				t.Errorf("docs/commands.md does not mention %s, of aoc %s", name, command.Name)
			}
		}
	}
}

func TestHelpFitsEightyColumns(t *testing.T) {
	s := newSandbox(t)
	all, _ := s.run("aoc", "help")
	helps := []string{all}
	for _, command := range commandsOnly().VisibleCommands() {
		help, _ := s.run("aoc", "help", command.Name)
		if helps = append(helps, help); !strings.Contains(all, "\n  "+command.Name) {
			t.Errorf("aoc help does not list %s", command.Name)
		}
	}
	for line := range strings.SplitSeq(strings.Join(helps, ""), "\n") {
		if len([]rune(line)) > 80 {
			t.Errorf("too long: %s", line)
		}
	}
}

func commandsOnly() *cli.App { return (&session{&app.Env{}, &view.Console{}}).commands() }

func examplesOf(description string) string {
	_, examples, _ := strings.Cut(description, "Examples:")
	return examples
}
