package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/calendar"
)

// readCommands returns read, status and leaderboard.
func (s *session) readCommands() []*cli.Command { return nil }

// puzzleTitle returns the title for a day that aoc new is about to make, or ""
// if it cannot be had at once.
func (s *session) puzzleTitle(*cli.Context, calendar.Date) string { return "" }

// fillExamples takes the examples of a day that aoc new has made from its
// puzzle, if downloads are on. A failure is only a warning.
func (s *session) fillExamples(*cli.Context, calendar.Date) {}
