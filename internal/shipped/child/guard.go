package child

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/aoc/aoc/internal/shipped/wire"
)

// listen waits on the lifeline. A byte is aoc passing on Ctrl-C, and the end of
// the stream means that aoc is gone.
func (l *Link) listen(lifeline *os.File) {
	if n, _ := lifeline.Read(make([]byte, 1)); n == 0 {
		exitWithChildren()
	}
	l.mu.Lock()
	l.stop(wire.Interrupted)
}

// guard stops a part that is over its time or its memory.
func (l *Link) guard() {
	limit := l.Job.MaxMemory
	if limit > 0 {
		// The collector clears garbage before the limit, so that only live data counts.
		debug.SetMemoryLimit(min(limit/10*9, debug.SetMemoryLimit(-1)))
	}
	memory := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/memory/classes/heap/free:bytes"},
	}
	for range time.Tick(10 * time.Millisecond) {
		metrics.Read(memory)
		used := memory[0].Value.Uint64() - memory[1].Value.Uint64() - memory[2].Value.Uint64()
		l.mu.Lock()
		switch {
		case l.since.IsZero():
		case limit > 0 && used > uint64(limit):
			l.stop(wire.OutOfMemory)
		case l.Job.Timeout > 0 && time.Since(l.since) > l.Job.Timeout:
			l.stop(wire.TimedOut)
		}
		l.mu.Unlock()
	}
}

// stop reports where every goroutine is, and exits. The caller holds the lock.
func (l *Link) stop(why wire.Kind) {
	if l.since.IsZero() {
		os.Exit(1)
	}
	elapsed := time.Since(l.since)
	stacks := make([]byte, 1<<20)
	l.end(wire.Report{Kind: why, Elapsed: elapsed, Stack: string(stacks[:runtime.Stack(stacks, true)])})
}
