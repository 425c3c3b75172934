package site

import (
	"context"
	"fmt"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/site/clock"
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

// pace is the throttle's file. Its waits count from the time of writing, so
// that setting the clock back does not lengthen them.
type pace struct {
	Written time.Time     `json:"written"`
	Owed    time.Duration `json:"owedNs"`  // each request adds one gap to it
	Pause   time.Duration `json:"pauseNs"` // what the site asked for with Retry-After
}

// wait returns when a request may go, and counts that request.
func (t throttle) wait(ctx context.Context) error {
	for {
		var delay, pause time.Duration
		err := t.update(func(p *pace) {
			pause = p.Pause
			if delay = max(p.Owed-(burst-1)*t.site.Gap, pause); delay == 0 {
				p.Owed += t.site.Gap
			}
		})
		if err != nil || delay == 0 {
			return err
		}
		if pause > longestSleep {
			return fmt.Errorf("the site asked for a pause in requests; %w", human.Remedy("try again in "+human.Span(pause)))
		}
		if err := t.clock.Sleep(ctx, delay); err != nil {
			return err
		}
	}
}

// pause holds back every request for d.
func (t throttle) pause(d time.Duration) error {
	return t.update(func(p *pace) { p.Pause = max(p.Pause, d) })
}

// update brings the file up to now, and changes it.
func (t throttle) update(change func(*pace)) error {
	err := store.Update(statePath(t.site, "throttle"), throttleVersion, func(p *pace) error {
		now := t.clock.Now().UTC()
		passed := max(now.Sub(p.Written), 0)
		*p = pace{now, max(p.Owed-passed, 0), max(p.Pause-passed, 0)}
		change(p)
		return nil
	})
	if err != nil {
		return fmt.Errorf("cannot pace requests to the site: %w", err)
	}
	return nil
}
