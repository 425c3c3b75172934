package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/site"
)

// A link is what one command line knows of the site.
type link struct {
	client *site.Client
	outage error // why a download failed, if the next would fail too
}

func linkOf(c *cli.Context) *link {
	l, ok := c.App.Metadata["site"].(*link)
	if !ok {
		l = &link{}
		c.App.Metadata["site"] = l
	}
	return l
}

// siteClient returns the command's one client, or the fault in its settings.
func (s *session) siteClient(c *cli.Context) (*site.Client, error) {
	l := linkOf(c)
	if l.client == nil {
		config, err := s.settings.Site()
		if err != nil {
			return nil, err
		}
		l.client = site.New(config, s.siteOptions())
	}
	return l.client, nil
}

func (s *session) siteOptions() site.Options {
	release, _, _ := strings.Cut(version(), " ")
	return site.Options{Version: release, Clock: s.clock, Notify: func(note string) { s.warnf("%s", note) }}
}
