//go:build !windows

package stopwatch

import "time"

const step = time.Nanosecond

var origin = time.Now()

func now() time.Duration { return time.Since(origin) }
