//go:build unix

package cli

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// A terminal is aoc while it runs in a pseudo-terminal of 80 by 24.
type terminal struct {
	t    *testing.T
	cmd  *exec.Cmd
	file *os.File
	seen []byte // what no await has matched yet
}

func (s *sandbox) startInTerminal(words ...string) *terminal {
	cmd := s.command(words...)
	cmd.Env = append([]string{"TERM=xterm-256color"}, cmd.Env...)
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		s.t.Fatal(err)
	}
	stuck := time.AfterFunc(patience, func() { _ = cmd.Process.Kill() })
	s.t.Cleanup(func() { _, _, _, _ = stuck.Stop(), cmd.Process.Kill(), cmd.Wait(), file.Close() })
	return &terminal{t: s.t, cmd: cmd, file: file}
}

// await reads up to the end of a match, escape sequences and all, and returns that.
func (tty *terminal) await(pattern string) string {
	tty.t.Helper()
	for wanted, chunk := regexp.MustCompile("(?s)"+pattern), make([]byte, 1<<16); ; {
		if at := wanted.FindIndex(tty.seen); at != nil {
			text := string(tty.seen[:at[1]])
			tty.seen = tty.seen[at[1]:]
			return text
		}
		n, err := tty.file.Read(chunk)
		if tty.seen = append(tty.seen, chunk[:n]...); n == 0 && err != nil {
			tty.t.Fatalf("nothing matches %q (%v) in %q", pattern, err, tty.seen)
		}
	}
}

func (tty *terminal) press(keys string) {
	if _, err := tty.file.WriteString(keys); err != nil {
		tty.t.Fatal(err)
	}
}

// wait returns the exit code.
func (tty *terminal) wait() int {
	_, _ = io.Copy(io.Discard, tty.file) // ends with an error once aoc has gone
	_ = tty.cmd.Wait()
	return tty.cmd.ProcessState.ExitCode()
}

func TestTerminalShowsAClockThatTheAnswerReplaces(t *testing.T) {
	s := newWorkspace(t, `for { if _, err := os.Stat("go-on"); err == nil { return 42, nil } }`)
	s.write("inputs/2024/day01.txt", "x")
	aoc := s.startInTerminal("aoc", "run", "2024", "1")
	aoc.await(`running 2024/01 part 1  \d+\.\d s\x1b\[[0-9;]*m\r\x1b\[K.*running 2024/01 part 1`)
	s.write("go-on", "")
	aoc.await(`\r\x1b\[K  Part 1  \x1b\[1m42\x1b`)
	if code := aoc.wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestTerminalHasColoursUnlessTheyAreRefused(t *testing.T) {
	t.Parallel()
	for setting, colored := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		s := newSandbox(t)
		s.env = append(s.env, setting)
		shown := s.startInTerminal("aoc", "test", "2023", "17").await(`in 1 day[^\n]*\n`)
		if green := strings.Contains(shown, "\x1b[32mcorrect"); green != colored || !colored && regexp.MustCompile(`\x1b\[[0-9;]*m`).MatchString(shown) {
			t.Errorf("with %s: %q", setting, shown)
		}
	}
}

func TestShowPlaysOnTheOtherScreenAndRestoresThisOne(t *testing.T) {
	t.Parallel()
	const enter, leave = `\x1b\[\?1049h\x1b\[\?25l`, `\x1b\[\?25h\x1b\[\?1049l`
	s := newSandbox(t)
	s.write("valley.txt", "#.###\n#...#\n#.>.#\n###.#\n")
	aoc := s.startInTerminal("aoc", "run", "2022", "24", "-i", "valley.txt", "-p", "1", "--show", "--fps", "1000")
	aoc.await(`Part 1.*` + enter + `.*1/\d+ .*2/\d+ .*` + leave + `.*\x1b\[(38|48);5;`)
	if code := aoc.wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}

	aoc = s.startInTerminal("aoc", "run", "2022", "24", "-i", "valley.txt", "--show", "--fps", "1")
	aoc.await(enter + `.*1/\d+ `)
	aoc.press("\x03")
	aoc.await(leave)
	if code := aoc.wait(); code != exitInterrupted {
		t.Errorf("after Ctrl-C, exit code %d", code)
	}
}
