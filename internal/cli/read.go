package cli

import (
	"errors"
	"fmt"

	"github.com/fatih/color"
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/cli/view/prose"
	"github.com/aoc/aoc/internal/puzzletext"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/page"
)

// widestProse is as long as a line of prose gets, however wide the terminal.
const widestProse = 100

func (s *session) readCommand() *cli.Command {
	return &cli.Command{
		Name: "read", Category: categorySite,
		Usage:     "show a puzzle, or choose its example",
		UsageText: "aoc read [YEAR DAY] [flags]",
		Description: about(`Shows the puzzle wrapped for the terminal, or as Markdown when piped, and pins
the answers that its page shows as accepted.`,
			"aoc read 2023 17", "aoc read -p 2", "aoc read --examples", "aoc read --use 1"),
		Flags: append(dateFlags(),
			&cli.IntFlag{Name: "part", Aliases: []string{"p"}, Usage: "show only `PART` 1 or 2", DefaultText: "both"},
			on("examples", "list the blocks that could be the example", "e"),
			&cli.IntFlag{Name: "use", Usage: "take block `N` of --examples as the example", DefaultText: "the guess"},
			on("refresh", "download the page even if its text is stored"),
			offlineFlag()),
		Action: s.opened(s.read),
	}
}

func (s *session) read(c *cli.Context) error {
	date, err := s.oneDay(c)
	part := c.Int("part")
	switch {
	case err != nil:
		return err
	case c.IsSet("part") && part != 1 && part != 2:
		return usagef("there is no part %d; choose 1 or 2", part)
	case c.Bool("refresh") && c.Bool("offline"):
		return usagef("--refresh does not go with --offline; drop one of them")
	}
	text, err := s.puzzleText(c, date)
	if err != nil {
		return err
	}
	// Warnings follow the text, which would push them off the screen.
	if text.Warning != nil {
		defer s.warnf("%v", text.Warning)
	}
	switch {
	case c.IsSet("use"):
		err = s.takeExample(c, date, text.Text)
	case part > len(text.Parts):
		return errors.New("part 2 is not open: solve part 1 first, with a token set (see aoc doctor)")
	case c.Bool("examples"):
		s.listExamples(date, text.Text, part)
	case part != 0:
		err = s.showPuzzle(date, text.Parts[part-1:part])
	default:
		err = s.showPuzzle(date, text.Parts)
	}
	if len(text.Parts) == 1 && !s.settings.HasToken() {
		s.hintf("part 2 needs a token; see aoc doctor")
	}
	s.catchUpExamples(date, text.Text, text.Opened)
	return err
}

// puzzleText returns a day's text, from where the flags of aoc read say.
func (s *session) puzzleText(c *cli.Context, date calendar.Date) (puzzletext.Result, error) {
	cache := puzzletext.Open(s.settings.InputsDir, date)
	stored, storeErr := cache.Stored()
	client, err := s.siteClient()
	switch {
	case len(stored.Parts) > 0 && c.Bool("offline"):
		return puzzletext.Result{Text: stored}, nil
	case c.Bool("offline"):
		return puzzletext.Result{}, errors.Join(storeErr, fmt.Errorf("the text of %s is not stored; drop --offline to download it", date))
	case err != nil && len(stored.Parts) > 0:
		return puzzletext.Result{Text: stored, Warning: err}, nil
	case err != nil:
		return puzzletext.Result{}, err
	}
	defer s.tick("reading " + date.String())()
	if c.Bool("refresh") {
		return cache.Refresh(c.Context, client)
	}
	return cache.Load(c.Context, client)
}

func (s *session) showPuzzle(date calendar.Date, parts []page.Part) error {
	if !s.out.terminal {
		text, err := prose.Markdown(parts, fmt.Sprintf("https://adventofcode.com/%d/day/%d", date.Year, date.Day))
		fmt.Fprint(s.out, text)
		return err
	}
	var paint prose.Painter
	if s.out.colored {
		paint = s.out.styled
	}
	width, _ := s.out.size()
	fmt.Fprint(s.out, prose.Wrap(parts, min(width, widestProse), paint))
	return nil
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
