// Package stopwatch times a solution. On Windows the time package moves in steps
// of half a millisecond or more, which is longer than many a part takes.
package stopwatch

import "time"

// A Watch is running from the moment that it was started.
type Watch struct{ started time.Duration }

// Start returns a running watch.
func Start() Watch { return Watch{now()} }

// Elapsed returns the time since the start, which is never zero.
func (w Watch) Elapsed() time.Duration { return max(now()-w.started, step) }
