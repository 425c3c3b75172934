package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app/submit"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
)

func (s *session) submitCommand() *cli.Command {
	return &cli.Command{
		Name: "submit", Category: categorySite,
		Usage:     "send an answer, unless it is known to be wrong",
		UsageText: "aoc submit YEAR DAY PART [ANSWER] [flags]",
		Description: about(`With no ANSWER, it solves the stored input. It holds back a guess that earlier
verdicts rule out, a computed answer whose part fails an example, and any guess
during a lock-out. The exit code is 0 only if the answer is right.`,
			"aoc submit 2023 17 1", "aoc submit 2023 17 2 -42", "aoc submit 2023 17 2 --wait"),
		Flags: slices.Concat(dateFlags(), []cli.Flag{
			on("force", "send it whatever the guards say", "f"), on("wait", "sit out a lock-out, then send"),
		}, limitFlags()),
		Action: s.opened(s.submit),
	}
}

func (s *session) submit(c *cli.Context) error {
	date, rest, err := s.chosenAnd(c)
	switch {
	case err != nil:
		return err
	case date.Day == 0 || len(rest) == 0:
		return usagef("give a year, a day and a part, as in aoc submit 2023 17 1")
	case rest[0] != "1" && rest[0] != "2":
		return usagef("the part is 1 or 2, got %q; the answer comes after it, as in aoc submit %s 1 42", rest[0], spelled(date))
	case len(rest) > 2:
		return usagef("%q is one argument too many; put an answer with spaces in quotes", rest[2])
	}
	attempt := submit.Attempt{Date: date, Part: int(rest[0][0] - '0'), Input: s.storedInput(date)}
	if len(rest) == 2 {
		attempt.Answer = rest[1]
	} else if !submit.IsFinale(date, attempt.Part) {
		if err := s.needSolution(date); err != nil {
			return fmt.Errorf("%w, or give the answer after the part", err)
		}
		v, err := s.newSolver(c, []calendar.Date{date})
		if err != nil {
			return err
		}
		defer v.close()
		v.report = failureReporter{quietReporter{s.console}}
		if attempt, err = v.compute(c, date, attempt.Part); err != nil {
			return err
		}
	}
	_, err = s.send(c, attempt)
	return err
}

// runAndSubmit is aoc run --submit, for a day that is written. It runs only the
// part that it sends, as the other may be slow or half-written.
func (v *solver) runAndSubmit(c *cli.Context, date calendar.Date) error {
	client, err := v.siteClient()
	if err != nil {
		return err
	}
	parts, err := submit.Pending(client, v.InputsDir, date, v.storedInput(date), v.Parts)
	if err != nil {
		return err
	}
	for _, part := range parts {
		attempt := submit.Attempt{Date: date, Part: part, Input: v.storedInput(date)}
		if !submit.IsFinale(date, part) {
			if attempt, err = v.compute(c, date, part); err != nil {
				return err
			}
		}
		// A part that was solved in the browser is not the one that is meant.
		if result, err := v.send(c, attempt); err != nil || !result.Known {
			return err
		}
	}
	return nil
}

// storedInput returns the text of a day's input, or "" if none can be read.
func (s *session) storedInput(date calendar.Date) string {
	text, _ := decode.InputFile("", s.inputs().Path(date))
	return text
}

// compute solves one part of a day's stored input, and checks it on the examples.
func (v *solver) compute(c *cli.Context, date calendar.Date, part int) (submit.Attempt, error) {
	attempt := submit.Attempt{Date: date, Part: part, Computed: true}
	if v.Parts = []int{part}; !v.build(c.Context, date) {
		return attempt, errFailed
	}
	if !v.HasInput(date) {
		if err := v.downloadMissing(c, date); err != nil {
			return attempt, err
		}
	}
	if !v.HasInput(date) {
		return attempt, fmt.Errorf("not sent: %w", v.noInput(date))
	}
	task, err := v.Input(date)
	if err != nil {
		return attempt, err
	}
	task.Want.Answers = [2]string{} // the site is the judge, not a pin
	results := v.run(c.Context, task).Results
	if len(results) == 0 || !results[0].Answered() {
		return attempt, fmt.Errorf("not sent: part %d gave no answer%s", part, finaleHint(date, part))
	}
	attempt.Input, attempt.Answer = task.Text, results[0].Answer.Text
	if !c.Bool("force") {
		attempt.FailedExample = v.failedExample(c, date)
	}
	return attempt, c.Err()
}

func finaleHint(date calendar.Date, part int) string {
	if part != 2 || !date.IsLast() {
		return ""
	}
	return fmt.Sprintf("; if this is the event's last day, claim its star with aoc submit %s 2 0", spelled(date))
}

// failedExample returns the file of the first example that fails, or "".
func (v *solver) failedExample(c *cli.Context, date calendar.Date) string {
	defer func(shown reporter) { v.report = shown }(v.report)
	v.report = failureReporter{quietReporter{v.console}}
	tasks, _ := v.Examples(date)
	if i := slices.IndexFunc(tasks, func(task *runner.Task) bool { return v.run(c.Context, task).Failed() }); i >= 0 {
		return tasks[i].Name
	}
	return ""
}

// send submits an attempt and prints the outcome. It fails unless that is "right".
func (s *session) send(c *cli.Context, attempt submit.Attempt) (submit.Result, error) {
	client, err := s.siteClient()
	if err != nil {
		return submit.Result{}, err
	}
	attempt.Force = c.Bool("force")
	if c.Bool("wait") {
		attempt.Wait, attempt.Notify = s.countdown("the lock-out ends"), s.siteOptions().Notify
	}
	s.status("submitting")
	result, err := submit.Submit(c.Context, client, s.settings.InputsDir, attempt)
	out := s.out
	if c.Bool("json") || c.Bool("quiet") { // whose stdout is spoken for
		out = s.err
	}
	printResult(out, attempt, result)
	if result.Opened {
		s.fillExamples(c, attempt.Date)
	}
	if err == nil && !result.Right {
		err = errFailed
	}
	return result, err
}

func printResult(out *stream, attempt submit.Attempt, result submit.Result) {
	paint := out.red
	if result.Right {
		paint = out.green
	}
	if result.Summary != "" {
		label := fmt.Sprintf("%s part %d: ", attempt.Date, attempt.Part)
		fmt.Fprintln(out, label+paint(strings.TrimSpace(out.indented(result.Summary, len(label)))))
	}
	if result.Text != "" {
		fmt.Fprint(out, out.indented(result.Text, 2))
	}
}
