//go:build unix

package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is how long a test waits before it calls something stuck.
const patience = 3 * time.Minute

// A live is aoc while it runs.
type live struct {
	t     *testing.T
	cmd   *exec.Cmd
	lines *bufio.Scanner
}

func (s *sandbox) start(words ...string) live {
	r, w, err := os.Pipe()
	if err != nil {
		s.t.Fatal(err)
	}
	defer w.Close()
	cmd := s.command(words...)
	cmd.Stdout, cmd.Stderr = w, w
	if err := errors.Join(r.SetDeadline(time.Now().Add(patience)), cmd.Start()); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _, _, _ = cmd.Process.Kill(), cmd.Wait(), r.Close() })
	return live{s.t, cmd, bufio.NewScanner(r)}
}

// await reads the output up to a line that matches, and returns what it read.
func (l live) await(pattern string) string {
	l.t.Helper()
	var seen []string
	for wanted := regexp.MustCompile(pattern); l.lines.Scan(); {
		if seen = append(seen, l.lines.Text()); wanted.MatchString(l.lines.Text()) {
			return strings.Join(seen, "\n")
		}
	}
	l.t.Fatalf("no line matches %q (%v) in:\n%s", pattern, l.lines.Err(), strings.Join(seen, "\n"))
	return ""
}

func (l live) signal(signal os.Signal) {
	if err := l.cmd.Process.Signal(signal); err != nil {
		l.t.Fatal(err)
	}
}

// day returns a solution of 2024/01 whose part 1 has the given body, from line 16.
func day(body string) string {
	return fmt.Sprintf(`package day01

import (
	"os"
	"os/exec"

	"github.com/aoc/aoc/puzzle"
)

var _, _ = os.Open, exec.Command

func init() { puzzle.Register[Solution](2024, 1) }

type Solution struct{}
func (Solution) Part1(in *puzzle.Input) (any, error) {
	%s
}
func (Solution) Part2(*puzzle.Input) (any, error) { return nil, puzzle.ErrUnsolved }
`, body)
}

const solution = "solutions/2024/day01/solution.go"

func newWorkspace(t *testing.T, body string) *sandbox {
	t.Parallel()
	s := newSandbox(t)
	s.must("aoc", "init", ".")
	s.write(solution, day(body))
	return s
}

func TestInterruptShowsTheRunningLine(t *testing.T) {
	s := newWorkspace(t, `println("started"); for len(in.Lines()) > 0 {}; return 0, nil`)
	s.write("inputs/2024/day01.txt", "x")
	aoc := s.start("aoc", "run", "2024", "1")
	aoc.await("^started")
	aoc.signal(os.Interrupt)
	aoc.await(solution + ":16: interrupted")
	if err := aoc.cmd.Wait(); aoc.cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("got %v", err)
	}
}

// fifo makes a named pipe, and returns a wait for all its writers to be gone.
func (s *sandbox) fifo(name string) (awaitClosed func()) {
	path := filepath.Join(s.dir, name)
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		s.t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { pipe.Close() })
	return func() {
		for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
			_ = pipe.SetDeadline(deadline) // where pipes have no deadline, reading does not block
			if _, err := pipe.Read(make([]byte, 1)); errors.Is(err, io.EOF) {
				return
			} else if time.Now().After(deadline) {
				s.t.Fatalf("a process still holds the pipe: %v", err)
			}
		}
	}
}

func TestNoProcessOutlivesAKilledAoc(t *testing.T) {
	// The worker and its own child both hold a pipe, which ends when they do.
	s := newWorkspace(t, `pipe, _ := os.OpenFile("pipe", os.O_WRONLY, 0)
		child := exec.Command("sleep", "600"); child.Stdout = pipe
		println("started", child.Start() == nil); for { os.Stdout.WriteString(pipe.Name() + "\n") }`)
	s.write("inputs/2024/day01.txt", "x")
	awaitClosed := s.fifo("pipe")
	aoc := s.start("aoc", "run", "2024", "1")
	aoc.await("^started true")
	aoc.signal(os.Kill)
	awaitClosed()
}

func TestNoBuildOutlivesAKilledAoc(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can tie the go command to aoc")
	}
	s := newWorkspace(t, "return 7, nil")
	s.write("bin/go", "#!/bin/sh\nexec 3>pipe\necho >started\nexec sleep 600\n")
	s.must("chmod", "+x", "bin/go")
	s.must("mkfifo", "started")
	awaitClosed := s.fifo("pipe")
	s.env = append(s.env, "PATH="+filepath.Join(s.dir, "bin")+":"+os.Getenv("PATH"))
	aoc := s.start("aoc", "run", "2024", "1")
	s.must("cat", "started")
	aoc.signal(os.Kill)
	awaitClosed()
}

func TestAPartIsHeardOfAfterItClosesItsOutput(t *testing.T) {
	s := newWorkspace(t, "")
	s.write(solution, strings.Replace(day("os.Stdout.Close(); os.Stderr.Close(); return 7, nil"), "return nil, puzzle.ErrUnsolved", "select {}", 1))
	s.write("inputs/2024/day01.txt", "x")
	s.start("aoc", "run", "2024", "1").await("Part 1  7")
}

func TestLostOutputEndsTheRunTidily(t *testing.T) {
	s := newWorkspace(t, `for { println("more") }`)
	s.write("inputs/2024/day01.txt", "x")
	if output, _ := s.run("sh", "-c", "(aoc run 2024 1 2>&1; echo $? >code) | head -n 3; cat code"); !strings.HasSuffix(output, "more\n141\n") {
		t.Errorf("into a closed pipe, got:\n%s", output)
	}
	if output, code := s.run("sh", "-c", "aoc run 2024 1 1<go.mod"); code != exitFailed || !strings.Contains(output, "results are being lost") {
		t.Errorf("into a file that takes no writes, got exit %d:\n%s", code, output)
	}
	if left, _ := filepath.Glob(filepath.Join(s.dir, ".aoc", "run-*")); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestRunsAtOnceDoNotCollide(t *testing.T) {
	s := newWorkspace(t, "return 7, nil")
	s.write("inputs/2024/day01.txt", "x")
	var all []live
	for range 4 {
		all = append(all, s.start("aoc", "run", "2024", "1", "-q"))
	}
	for _, aoc := range all {
		aoc.await("^7$")
	}
}

func TestWatch(t *testing.T) {
	s := newWorkspace(t, "return oops")
	aoc := s.start("aoc", "watch", "2024", "1")
	aoc.await("undefined: oops")

	// Folders that do not exist yet are watched, and so is a save by renaming.
	s.write("solutions/2024/day01/examples/1.want", "part1=2")
	s.write("solutions/2024/day01/examples/1.txt", "ab")
	s.write("inputs/2024/day01.txt", "abcd")
	s.write(solution+".tmp", day(`println("spinning"); for {}`))
	if err := os.Rename(filepath.Join(s.dir, solution+".tmp"), filepath.Join(s.dir, solution)); err != nil {
		t.Fatal(err)
	}
	aoc.await("^spinning")

	s.write(solution, day("return 1, nil"))
	if output := aoc.await("skipped the input, as an example failed"); strings.Contains(output, "· inputs") {
		t.Errorf("the input was run:\n%s", output)
	}
	s.write(solution, day("return len(in.Text()), nil"))
	aoc.await("Part 1  2 .*correct")
	aoc.await("Part 1  4 ")
	s.write("inputs/2024/day01.txt", "abcde")
	aoc.await("Part 1  5 ")
	s.write("framework/utils/geom/broken.go", "package geom\nvar _ = nonesuch")
	aoc.await("undefined: nonesuch")
	s.must("rm", "-r", "solutions")
	aoc.await("2024/01 has no solution")
}
