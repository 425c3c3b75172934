package cli

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/calendar"
)

// fetchCommands returns fetch, submit and doctor.
func (s *session) fetchCommands() []*cli.Command { return nil }

// downloadMissing stores the missing input of a day for run, watch and bench. It
// does nothing under --offline, or if automatic downloads are off.
func (s *session) downloadMissing(*cli.Context, calendar.Date) error { return nil }

// downloadForNew stores the input of a day that aoc new has made, if it is
// missing, after the countdown of --wait.
func (s *session) downloadForNew(*cli.Context, calendar.Date) error { return nil }

// runAndSubmit is aoc run --submit, for a day that is written.
func (v *solver) runAndSubmit(*cli.Context, calendar.Date) error { return errors.ErrUnsupported }
