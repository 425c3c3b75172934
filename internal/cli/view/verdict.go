package view

import (
	"fmt"
	"strings"

	"github.com/aoc/aoc/internal/app/doctor"
	"github.com/aoc/aoc/internal/app/solve"
	"github.com/aoc/aoc/internal/app/submit"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/runner"
)

// Tally shows the last line of a test.
func (c *Console) Tally(t solve.Tally, failed bool) {
	line := fmt.Appendf(nil, "%d passed, %d failed", t.Parts[runner.Correct], t.Parts[runner.Wrong]+t.Parts[runner.Error]+t.Parts[runner.Timeout])
	for i, n := range []int{t.Parts[runner.Solved], t.Parts[runner.Unsolved], t.Skipped} {
		if n > 0 {
			line = fmt.Appendf(line, ", %d %s", n, []string{"unchecked", "unsolved", "skipped"}[i])
		}
	}
	fmt.Fprintln(c.prose, c.prose.judged(!failed, string(line)+" in "+human.Plural(t.Days, "day")))
}

// Verdict shows what came of submitting an answer.
func (c *Console) Verdict(r submit.Result) {
	if label := fmt.Sprintf("%s part %d: ", r.Date, r.Part); r.Summary != "" {
		fmt.Fprintln(c.prose, label+c.prose.judged(r.Right, strings.TrimSpace(c.prose.indented(r.Summary, len(label)))))
	}
	if r.Text != "" {
		fmt.Fprint(c.prose, c.prose.indented(r.Text, 2))
	}
	if r.Wrong {
		c.Hintf("to look for the cause, run aoc diagnose %s", human.Typed(r.Date))
	}
}

// Finding shows the result of one check of the set-up.
func (c *Console) Finding(f doctor.Finding) {
	label := []string{c.out.green("ok     "), c.out.yellow("warning"), c.out.red("problem")}[f.Level]
	const margin, fix = len("problem  workspace  "), "fix:"
	fmt.Fprintf(c.out, "%s  %-9s  %s", label, f.Topic, strings.TrimLeft(c.out.indented(f.Text, margin), " "))
	if f.Remedy != "" {
		fmt.Fprint(c.out, strings.Replace(c.out.indented(fix+" "+f.Remedy, margin), fix, c.out.cyan(fix), 1))
	}
}

func (s *stream) judged(good bool, text string) string {
	if good {
		return s.green(text)
	}
	return s.red(text)
}
