package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/corpus"
)

var goCache = sync.OnceValues(func() ([]byte, error) { return exec.Command("go", "env", "GOCACHE").Output() })

// isolated returns an environment in which aoc and the go command have an empty
// home folder and no network, but the usual build cache.
func isolated(t *testing.T, home string) []string {
	cache, err := goCache()
	if err != nil {
		t.Error(err)
	}
	// With telemetry on, the go command starts a process that outlives the test.
	for _, config := range []string{".config", "Library/Application Support", "."} {
		write(t, filepath.Join(home, config, "go", "telemetry", "mode"), "off")
	}
	return []string{
		"HOME=" + home, "USERPROFILE=" + home, "AppData=" + home, "LocalAppData=" + home,
		"MODULE=" + corpus.Root(t), "GOCACHE=" + strings.TrimSpace(string(cache)), "GOPROXY=off",
		"GOFLAGS=-trimpath", // so that every test's copy of the framework is compiled once
		"GORACE=atexit_sleep_ms=0",
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Error(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Error(err)
	}
}

// A sandbox is a folder in which to run aoc, for tests that a script cannot do.
type sandbox struct {
	t   *testing.T
	dir string
	env []string
}

func newSandbox(t *testing.T) *sandbox {
	env := append(isolated(t, t.TempDir()), "PATH="+os.Getenv("PATH"), "SYSTEMROOT="+os.Getenv("SYSTEMROOT"), "TMP="+os.TempDir(),
		"AOC_BASE_URL="+sitetest.New(t, clock.System{}).URL, "AOC_THROTTLE=0s",
		"GOCOVERDIR="+os.Getenv("GOCOVERDIR")) // without it, aoc warns under go test -cover
	return &sandbox{t, t.TempDir(), env}
}

func (s *sandbox) write(name, text string) { write(s.t, filepath.Join(s.dir, name), text) }

func (s *sandbox) command(words ...string) *exec.Cmd {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir, cmd.Env = s.dir, s.env
	return cmd
}

// run returns all that a command prints, and its exit code.
func (s *sandbox) run(words ...string) (output string, code int) {
	s.t.Helper()
	cmd := s.command(words...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		s.t.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

func (s *sandbox) must(words ...string) {
	s.t.Helper()
	if output, code := s.run(words...); code != 0 {
		s.t.Fatalf("%q: exit %d\n%s", words, code, output)
	}
}
