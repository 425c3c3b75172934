package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/puzzletext"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/workspace"
)

// A session is one run of aoc, and all that its commands share.
type session struct {
	*console
	embedded fs.FS
	clock    clock.Clock
	stdin    io.Reader

	// These are set for an action that is wrapped in opened.
	dir      string // the current folder
	ws       workspace.Workspace
	settings settings.Settings

	// These spare the site a second request.
	client  *site.Client
	outage  error // why a download failed, if the next would fail too
	puzzles map[calendar.Date]puzzletext.Result
}

// opened returns action, run after finding the workspace and its settings.
func (s *session) opened(action cli.ActionFunc) cli.ActionFunc {
	return func(c *cli.Context) error {
		if err := s.open(); err != nil {
			return err
		}
		s.mendIndex()
		return action(c)
	}
}

func (s *session) open() (err error) {
	s.puzzles = map[calendar.Date]puzzletext.Result{}
	if s.dir, err = os.Getwd(); err != nil {
		return fmt.Errorf("cannot find the current folder (%w); change to one that exists", err)
	}
	if s.ws, err = workspace.Find(s.dir, s.embedded); err != nil {
		return err
	}
	// Through a link to a day's folder, the workspace is above the real path only.
	if target, linkErr := filepath.EvalSymlinks(s.dir); !s.ws.OnDisk() && linkErr == nil && target != s.dir {
		s.dir = target
		if s.ws, err = workspace.Find(s.dir, s.embedded); err != nil {
			return err
		}
	}
	s.settings, err = settings.Load(os.Getenv, s.ws.Root)
	return err
}

// mendIndex only warns if it fails, as no command depends on the index.
func (s *session) mendIndex() {
	if err := s.ws.MendIndex(); err != nil {
		s.warnf("%s is out of date: %v", workspace.IndexFile, err)
	}
}

// needWorkspace reports that a command cannot work on the compiled-in days.
func (s *session) needWorkspace(c *cli.Context) error {
	if s.ws.OnDisk() {
		return nil
	}
	return fmt.Errorf("aoc %s needs a workspace, a folder with go.mod and solutions/; change to one, or make one with aoc init DIR", c.Command.Name)
}
