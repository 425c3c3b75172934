package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/extract"
	"github.com/aoc/aoc/internal/extract/prefill"
	"github.com/aoc/aoc/internal/puzzletext"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/workspace"
)

const (
	titlePatience = 5 * time.Second // how long a title may hold up aoc new
	previewLines  = 4               // of each block, in aoc read --examples
)

// puzzleTitle returns the title for a day that aoc new is about to make, or ""
// if it cannot be had at once.
func (s *session) puzzleTitle(c *cli.Context, date calendar.Date) string {
	ctx, cancel := context.WithTimeout(c.Context, titlePatience)
	defer cancel()
	text, _ := s.textUnasked(ctx, c, date) // fillExamples reports a failure
	return text.Title
}

// fillExamples takes examples from the puzzle of a day that has just been made,
// or whose part 2 has just opened. A failure is only a warning.
func (s *session) fillExamples(c *cli.Context, date calendar.Date) {
	if !s.ws.OnDisk() || !s.ws.Has(date) {
		return
	}
	text, err := s.textUnasked(c.Context, c, date)
	if err != nil && !errors.As(err, new(*site.LockedError)) {
		s.warnf("examples may be missing: %v\naoc read %s tries again", err, spelled(date))
	}
	if len(text.Parts) > 0 {
		s.catchUpExamples(date, text, len(text.Parts) == 2)
	}
}

// textUnasked returns a day's text for a command that is not about it. It asks
// the site only if automatic downloads are on, and not again once it has answered.
func (s *session) textUnasked(ctx context.Context, c *cli.Context, date calendar.Date) (puzzletext.Text, error) {
	if result, ok := s.puzzles[date]; ok {
		return result.Text, result.Warning
	}
	cache := puzzletext.Open(s.settings.InputsDir, date)
	if c.Bool("offline") || !s.settings.AutoDownload && !c.Bool("wait") {
		return cache.Stored()
	}
	client, err := s.siteClient()
	if err != nil {
		return puzzletext.Text{}, err
	}
	result, err := cache.Load(ctx, client)
	result.Warning = cmp.Or(err, result.Warning)
	if ctx.Err() == nil && !errors.As(result.Warning, new(*site.LockedError)) {
		s.puzzles[date] = result
	}
	return result.Text, result.Warning
}

// catchUpExamples writes the guesses that a written day is still owed.
func (s *session) catchUpExamples(date calendar.Date, text puzzletext.Text, partTwoOpened bool) {
	switch {
	case !s.ws.OnDisk() || !s.ws.Has(date):
	case prefill.Wanted(s.ws.Path(workspace.ExamplesDir(date))):
		s.writeGuesses(date, text, 1, 2)
	case partTwoOpened && !date.IsLast():
		s.writeGuesses(date, text, 2)
	}
}

func guessExamples(date calendar.Date, text puzzletext.Text) extract.Guess {
	if date.IsLast() {
		return extract.Examples(text.Parts[:1]) // its part 2 is only a story
	}
	return extract.Examples(text.Parts)
}

func (s *session) writeGuesses(date calendar.Date, text puzzletext.Text, parts ...int) {
	g := guessExamples(date, text)
	changes, err := prefill.Fill(s.ws.Path(workspace.ExamplesDir(date)), g, parts...)
	for _, change := range changes {
		name := workspace.ExamplesDir(date) + "/" + change.Example
		switch {
		case change.Written && change.Answer == "":
			fmt.Fprintf(s.err, "%s %s.txt, but found no answer for it\n", s.err.green("guessed"), name)
		case change.Written:
			fmt.Fprintf(s.err, "%s %s.txt with part%d=%s\n", s.err.green("guessed"), name, change.Part, change.Answer)
		case change.Answer != "":
			s.hintf("example %s is yours and was left alone; the guess is part%d=%s", change.Example, change.Part, change.Answer)
		}
	}
	switch {
	case err != nil:
		s.warnf("no example was taken from the puzzle: %v", err)
	case len(changes) > 0:
		s.hintf("a guess can be wrong; aoc read %s --examples shows the choices", spelled(date))
	case g.Best[parts[0]-1] < 0:
		s.hintf("found no example for part %d; aoc read %s --examples shows the blocks", parts[0], spelled(date))
	}
}

// listExamples shows the candidates of one part, or of both if part is 0.
func (s *session) listExamples(date calendar.Date, text puzzletext.Text, part int) {
	g := guessExamples(date, text)
	if len(g.Candidates) == 0 {
		s.hintf("%s has no code block that could be an example", date)
		return
	}
	width, _ := s.out.size()
	fit := func(line string) string { return runewidth.Truncate(line, width-len("    | "), "…") }
	for i, candidate := range g.Candidates {
		if part != 0 && candidate.Part != part && g.Best[part-1] != i {
			continue
		}
		lines := strings.Split(candidate.Input, "\n")
		fmt.Fprintf(s.out, "%s  %s%s\n", s.out.bold(fmt.Sprintf("%2d", i+1)),
			fmt.Sprintf("part %d, %s", candidate.Part, plural(len(lines), "line")), s.out.green(guessedFor(g, i)))
		if candidate.Lead != "" {
			fmt.Fprintf(s.out, "    %s\n", s.out.faint(fit(strings.ReplaceAll(candidate.Lead, "\n", " "))))
		}
		for _, line := range lines[:min(len(lines), previewLines)] {
			fmt.Fprintf(s.out, "    %s %s\n", s.out.faint("|"), s.out.cyan(fit(line)))
		}
		if len(lines) > previewLines {
			fmt.Fprintf(s.out, "    %s\n", s.out.faint(":"))
		}
		fmt.Fprintln(s.out)
	}
	s.hintf("to take block N as the example: aoc read %s --use N", spelled(date))
}

// guessedFor returns a note of the parts for which candidate i is the guess.
func guessedFor(g extract.Guess, i int) (note string) {
	for part, best := range g.Best {
		if best == i {
			note += fmt.Sprintf(" part%d=%s", part+1, cmp.Or(g.Candidates[i].Answers[part], "?"))
		}
	}
	if note == "" {
		return ""
	}
	return "  <- the guess:" + note
}

// takeExample is aoc read --use.
func (s *session) takeExample(c *cli.Context, date calendar.Date, text puzzletext.Text) error {
	candidates, n := guessExamples(date, text).Candidates, c.Int("use")
	if n < 1 || n > len(candidates) {
		return usagef("there is no block %d; aoc read %s --examples lists %s", n, spelled(date), plural(len(candidates), "block"))
	}
	if err := cmp.Or(s.needWorkspace(c), s.needSolution(date)); err != nil {
		return err
	}
	name, err := prefill.Take(s.ws.Path(workspace.ExamplesDir(date)), candidates[n-1])
	if err != nil {
		return err
	}
	fmt.Fprintf(s.out, "%s block %d to %s/%s.txt\n", s.out.green("wrote"), n, workspace.ExamplesDir(date), name)
	answers := candidates[n-1].Answers
	s.hintf("the answers in %s.want are guesses: part1=%s part2=%s", name, answers[0], answers[1])
	return nil
}
