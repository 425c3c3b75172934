package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fatih/color"
	"github.com/mattn/go-runewidth"

	"github.com/aoc/aoc/internal/app/read"
	"github.com/aoc/aoc/internal/cli/view/prose"
	"github.com/aoc/aoc/internal/extract"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/site/page"
)

const (
	widestProse  = 100 // is as long as a line of prose gets, however wide the terminal
	previewLines = 4   // of each block that could be an example
)

// Puzzle shows one part of a text, or both if part is 0. It returns what it holds
// back for [Console.Page].
func (c *Console) Puzzle(text read.Text, part int) (held string, err error) {
	parts, date := text.Parts, text.Date
	if part != 0 {
		parts = parts[part-1 : part]
	}
	if !c.out.terminal {
		text, err := prose.Markdown(parts, fmt.Sprintf("https://adventofcode.com/%d/day/%d", date.Year, date.Day))
		fmt.Fprint(c.out, text)
		return "", err
	}
	var paint prose.Painter
	if c.out.colored {
		paint = c.out.styled
	}
	width, _ := c.out.size()
	return c.printOrHold(prose.Wrap(parts, min(width, widestProse), paint)), nil
}

// styled returns text in the terminal's likeness of a style of the site.
func (s *stream) styled(style page.Style, text string) string {
	switch {
	case style.Has(page.Heading):
		return s.paint(text, color.Bold, color.FgGreen)
	case style.Has(page.Star), style.Has(page.Code | page.Emphasis):
		return s.paint(text, color.Bold, color.FgYellow)
	case style.Has(page.Code):
		return s.cyan(text)
	case style.Has(page.Emphasis):
		return s.bold(text)
	case style.Has(page.Link):
		return s.green(text)
	}
	return text
}

// Examples shows the candidates of one part, or of both if part is 0.
func (c *Console) Examples(text read.Text, part int) {
	g, date := text.Examples(), text.Date
	if len(g.Candidates) == 0 {
		c.Hintf("%s has no code block that could be an example", date)
		return
	}
	width, _ := c.out.size()
	fit := func(line string) string { return runewidth.Truncate(line, width-len("    | "), "…") }
	for i, candidate := range g.Candidates {
		if part != 0 && candidate.Part != part && g.Best[part-1] != i {
			continue
		}
		lines := strings.Split(candidate.Input, "\n")
		fmt.Fprintf(c.out, "%s  %s%s\n", c.out.bold(fmt.Sprintf("%2d", i+1)),
			fmt.Sprintf("part %d, %s", candidate.Part, human.Plural(len(lines), "line")), c.out.green(guessedFor(g, i)))
		if candidate.Lead != "" {
			fmt.Fprintf(c.out, "    %s\n", c.out.faint(fit(strings.ReplaceAll(candidate.Lead, "\n", " "))))
		}
		for _, line := range lines[:min(len(lines), previewLines)] {
			fmt.Fprintf(c.out, "    %s %s\n", c.out.faint("|"), c.out.cyan(fit(line)))
		}
		if len(lines) > previewLines {
			fmt.Fprintf(c.out, "    %s\n", c.out.faint(":"))
		}
		fmt.Fprintln(c.out)
	}
	c.Hintf("to take block N as the example: aoc read %s --use N", human.Typed(date))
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
