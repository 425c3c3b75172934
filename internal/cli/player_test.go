//go:build unix

package cli

import (
	"strings"
	"testing"
)

func TestPlayerPausesStepsAndSaysWhatItLeftOut(t *testing.T) {
	s := newWorkspace(t, "return nil, nil")
	s.write(solution, strings.Replace(day(`for i := range 10403 { in.Draw(func() puzzle.Frame { return puzzle.Frame{Grid: "#.", Caption: "second " + strconv.Itoa(i)} }) }; return 1, nil`), `"os"`, `"os"; "strconv"`, 1))
	s.write("inputs/2024/day01.txt", "x")
	show := []string{"aoc", "run", "2024", "1", "-p", "1", "--show", "--fps", "1"}
	aoc := s.startInTerminal(show...)
	aoc.await(`1/10403 second 0.*space pauses`)
	aoc.press("g.")
	aoc.await(`17/10403 second 16\r\n[^\n]*paused`)
	aoc.press("q")
	aoc.await(`\?1049l.*17/10403 second 16.*drew 10403 frames, thinned to 652`)
	if code := aoc.wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}

	aoc = s.startInTerminal(append(show, "--frames", "8150-8160")...)
	aoc.await(`8150/10403`)
	aoc.press("G\x1b[D")
	aoc.await(`8159/10403 second 8158\r\n[^\n]*paused`)
	aoc.press(" ")
	if rest := aoc.await(`8160/10403 second 8159\r\n[^\n]*space pauses.*\?1049l.*second 8159\r\n`); strings.Contains(rest, "thinned") {
		t.Errorf("a short range was thinned: %q", rest)
	}
	if code := aoc.wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestProgressShowsABarAndTheTimeLeft(t *testing.T) {
	s := newWorkspace(t, `for i := 0; ; i++ { in.Progress(1<<39+i, 1<<40); if _, err := os.Stat("go-on"); err == nil { return 42, nil } }`)
	s.write("inputs/2024/day01.txt", "x")
	aoc := s.startInTerminal("aoc", "run", "2024", "1", "-p", "1")
	aoc.await(`running 2024/01 part 1  [\d.]+ s  █{10}░{10} 50%  \d+[dh] \d+[hm] left`)
	s.write("go-on", "")
	aoc.await(`\r\x1b\[K  Part 1  \x1b\[1m42`)
	if output, _ := s.run("aoc", "run", "2024", "1", "-p", "1", "-q"); output != "42\n" {
		t.Errorf("without a terminal, got %q", output)
	}
}
