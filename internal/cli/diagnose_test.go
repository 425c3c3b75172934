//go:build unix

package cli

import (
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/workspace"
)

func TestThePageOnWrongAnswers(t *testing.T) {
	t.Parallel()
	s := newSandbox(t)
	if err := runner.New(workspace.Workspace{Root: s.dir}, nil, runner.Options{Environ: s.env}).CheckRaceDetector(t.Context()); err != nil {
		t.Skipf("the page shows no check as skipped, and %v", err)
	}
	s.must("aoc", "init", ".")
	s.follow("docs/wrong-answers.md")

	// The fields and the exit codes are a promise to scripts.
	output, code := s.run("aoc", "diagnose", "2024", "1", "--json")
	for _, want := range []string{
		`{"year":2024,"day":1,"part":1,"kind":"overflow","where":"solutions/2024/day01/solution.go:19","message":"in `,
		`{"year":2024,"day":1,"part":2,"kind":"variant","where":"solutions/2024/day01/solution.go:25","message":"main gives 6 `,
		`","input":"9973\n8191\n9973"}`,
		`{"year":2024,"day":1,"kind":"input","where":"inputs/2024/day01.txt:3","message":"the input has negative numbers`,
	} {
		if !strings.Contains(output, want) || code != exitFailed {
			t.Errorf("exit %d, or no %s in:\n%s", code, want, output)
		}
	}
	s.write("leads.txt", "-7")
	if output, code := s.run("aoc", "diagnose", "2024", "1", "-i", "leads.txt"); code != 0 || !strings.Contains(output, "\nuntested ") {
		t.Errorf("with leads and no fault: exit %d\n%s", code, output)
	}
}

func TestDiagnoseShowsProgressAndStopsAtCtrlC(t *testing.T) {
	// The first run answers, and the second never does.
	s := newWorkspace(t, `for os.Mkdir("ran", 0o755) != nil {}; return 42, nil`)
	s.write("inputs/2024/day01.txt", "x")
	aoc := s.startInTerminal("aoc", "diagnose", "2024", "1", "--timeout", "1h")
	aoc.await(`running it again and again  \d+\.\d s`)
	aoc.press("\x03")
	if shown := aoc.await("not every check could be made"); !strings.Contains(shown, "42") || strings.Contains(shown, "unstable") {
		t.Errorf("after Ctrl-C, it showed %q", shown)
	}
	if code := aoc.wait(); code != exitInterrupted {
		t.Errorf("exit code %d", code)
	}
}
