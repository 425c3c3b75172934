package site

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/aoc/aoc/internal/clock"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/store"
)

const (
	throttleVersion = 1
	burst           = 2
	longestSleep    = 30 * time.Second // a longer Retry-After is reported, not sat out
)

// A throttle spaces the requests of all of a user's processes, through a file.
type throttle struct {
	site  settings.Site
	clock clock.Clock
}

// pace is the throttle's file.
type pace struct {
	Written    time.Time `json:"written"`
	Busy       time.Time `json:"busyUntil"`           // each request adds one gap to it
	RetryAfter time.Time `json:"retryAfter,omitzero"` // the end of a pause that the site asked for
}

// wait returns when a request may go, and counts that request.
func (t throttle) wait(ctx context.Context) error {
	for {
		var turn, pause time.Duration
		err := t.update(func(p *pace, now time.Time) {
			owed := max(p.Busy.Sub(now), 0)
			turn, pause = owed-(burst-1)*t.site.Gap, p.RetryAfter.Sub(now)
			if turn <= 0 && pause <= 0 {
				p.Busy = now.Add(owed + t.site.Gap)
			}
		})
		if err != nil || turn <= 0 && pause <= 0 {
			return err
		}
		if pause > longestSleep {
			return fmt.Errorf("the site asked for a pause in requests; try again in %s", clock.Span(pause))
		}
		if err := t.clock.Sleep(ctx, max(turn, pause)); err != nil {
			return err
		}
	}
}

// pause holds back every request for d.
func (t throttle) pause(d time.Duration) error {
	return t.update(func(p *pace, now time.Time) {
		p.RetryAfter = now.Add(max(d, p.RetryAfter.Sub(now)))
	})
}

func (t throttle) update(change func(p *pace, now time.Time)) error {
	err := store.Update(t.path(), throttleVersion, func(p *pace) error {
		now := t.clock.Now().UTC()
		if setBack := p.Written.Sub(now); setBack > 0 {
			p.Busy, p.RetryAfter = p.Busy.Add(-setBack), p.RetryAfter.Add(-setBack)
		}
		p.Written = now
		change(p, now)
		return nil
	})
	if err != nil {
		return fmt.Errorf("cannot pace requests to the site: %w", err)
	}
	return nil
}

func (t throttle) path() string {
	dir := t.site.StateDir
	if os.MkdirAll(dir, 0o700) != nil { // no home folder, as in some containers
		dir = filepath.Join(os.TempDir(), fmt.Sprint("aoc-", os.Getuid()))
	}
	if t.site.StandIn {
		return filepath.Join(dir, "throttle-stand-in.json")
	}
	return filepath.Join(dir, "throttle.json")
}
