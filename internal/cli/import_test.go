//go:build unix

package cli

import "testing"

func TestImportAsksWhichAccountOnATerminal(t *testing.T) {
	t.Parallel()
	s := newSandbox(t)
	s.env = append(s.env, "AOCD_DIR=cache", "AOC_INPUTS_DIR=inputs")
	s.write("cache/github.ann.1/2020_01_input.txt", "Ann's")
	s.write("cache/google.bob.2/2020_01_input.txt", "Bob's")
	for key, code := range map[string]int{"\x03": exitInterrupted, "\x04": exitFailed} {
		aoc := s.startInTerminal("aoc", "import", "--aocd")
		aoc.await("from 1 to 2: ")
		if aoc.press(key); aoc.wait() != code {
			t.Errorf("after %q, exit code %d", key, aoc.cmd.ProcessState.ExitCode())
		}
	}
	aoc := s.startInTerminal("aoc", "import", "--aocd")
	aoc.await(`1  github.ann.1.*2  google.bob.2.*from 1 to 2: `)
	aoc.press("3\n")
	aoc.await("from 1 to 2: ")
	aoc.press("2\n")
	aoc.await("1 input and 0 answers taken")
	s.must("cmp", "inputs/2020/day01.txt", "cache/google.bob.2/2020_01_input.txt")
}
