package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
)

func (s *session) pinCommand() *cli.Command {
	return &cli.Command{
		Name: "pin", Category: categorySolve,
		Usage:     "record the current answers, to check later runs against",
		UsageText: "aoc pin [YEAR [DAY]] [flags]",
		Description: about(`Solves the input and records its answers. From then on, run and test mark each
answer to that input as correct or wrong.`,
			"aoc pin 2023 17", "aoc pin 2023 17 --part 2 --force"),
		Flags:  slices.Concat(dateFlags(), []cli.Flag{allFlag(), partFlag(), on("force", "replace a pinned answer that differs", "f")}, limitFlags()),
		Action: s.solving((*solver).pin),
	}
}

func (v *solver) pin(c *cli.Context) error {
	v.report = failureReporter{quietReporter{v.console}}
	withInput := slices.DeleteFunc(slices.Clone(v.days), func(date calendar.Date) bool { return !v.HasInput(date) })
	if len(withInput) == 0 && len(v.days) > 0 {
		return fmt.Errorf("nothing to pin, as %w", v.noInput(v.days[0]))
	}
	for _, date := range v.days {
		if !v.HasInput(date) {
			v.hintf("skipped %s, as there is no %s", date, v.InputName(date))
		} else if err := v.pinDay(c.Context, date, c.Bool("force")); err != nil {
			return err
		}
	}
	return v.verdict()
}

func (v *solver) pinDay(ctx context.Context, date calendar.Date, force bool) error {
	task, err := v.Input(date)
	if err != nil || !v.build(ctx, date) {
		return err
	}
	task.Want.Answers = [2]string{} // compared below, under the ledger's lock
	for _, result := range v.run(ctx, task).Results {
		if !result.Answered() {
			continue
		}
		var refusal error
		var previous string
		err := ledger.Open(v.InputsDir, date).Update(task.Text, func(entry *ledger.Entry) error {
			record := entry.Part(result.Part)
			if refusal = checkPin(result, *record, force); refusal == nil {
				previous, record.Answer = record.Answer, result.Answer.Text
			}
			return refusal
		})
		part := fmt.Sprintf("%s part %d", date, result.Part)
		switch answer := v.out.bold(result.Answer.Text); {
		case refusal != nil:
			v.errorf("%s %v", part, refusal)
			v.failed = true
		case err != nil:
			return err
		case previous == "":
			fmt.Fprintf(v.out, "%s: pinned %s\n", part, answer)
		case result.Answer.Is(previous):
			fmt.Fprintf(v.out, "%s: %s is already pinned\n", part, answer)
		default:
			fmt.Fprintf(v.out, "%s: pinned %s in place of %s\n", part, answer, previous)
		}
	}
	return nil
}

// checkPin says why an answer should not be pinned, if so.
func checkPin(r runner.Result, record ledger.Record, force bool) error {
	rejected := slices.ContainsFunc(record.Guesses, func(g ledger.Guess) bool { return r.Answer.Is(g.Answer) && g.Rejected() })
	switch {
	case r.Answer.Unread != nil:
		return fmt.Errorf("was not pinned, as its letters are unknown; return them as a string:\n%s", r.Answer.Picture)
	case force || r.Answer.Is(record.Answer):
		return nil
	case record.Answer != "":
		return fmt.Errorf("gives %s, but %s is pinned; if the new answer is right, use --force", r.Answer.Text, record.Answer)
	case rejected:
		return fmt.Errorf("gives %s, which the site rejected; to pin it all the same, use --force", r.Answer.Text)
	}
	return nil
}

// A failureReporter prints only what goes wrong, for commands that have their
// own use for answers.
type failureReporter struct{ quietReporter }

func (f failureReporter) result(r runner.Result) { f.complain(r) }
