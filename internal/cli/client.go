package cli

import (
	"strings"

	"github.com/aoc/aoc/internal/site"
)

// siteClient returns the command's one client, or the fault in its settings.
func (s *session) siteClient() (*site.Client, error) {
	if s.client == nil {
		config, err := s.settings.Site()
		if err != nil {
			return nil, err
		}
		s.client = site.New(config, s.siteOptions())
	}
	return s.client, nil
}

func (s *session) siteOptions() site.Options {
	release, _, _ := strings.Cut(version(), " ")
	return site.Options{Version: release, Clock: s.clock, Notify: func(note string) { s.warnf("%s", note) }}
}
