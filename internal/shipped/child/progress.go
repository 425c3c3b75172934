package child

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/aoc/aoc/internal/shipped/wire"
)

// progressEvery is how often aoc hears of progress.
const progressEvery = 100 * time.Millisecond

// A meter holds what a part last said of its progress. Most calls only read it,
// so that a tight loop stays fast, on several cores too.
type meter struct {
	mu          sync.Mutex // for writing, which keeps done with its total
	done, total atomic.Int64
	unread      atomic.Bool
}

// Progress notes how far the part has come. Any goroutine may call it.
func (l *Link) Progress(done, total int) { l.meter.set(int64(done), int64(total)) }

func (m *meter) set(done, total int64) {
	moved := done - m.done.Load()
	if m.unread.Load() && total == m.total.Load() && max(moved, -moved) <= total/1000 || !m.mu.TryLock() {
		return
	}
	m.done.Store(done)
	m.total.Store(total)
	m.unread.Store(true)
	m.mu.Unlock()
}

// read returns the progress, and whether it has been set since the last read.
func (m *meter) read() (done, total int, news bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return int(m.done.Load()), int(m.total.Load()), m.unread.Swap(false)
}

func (m *meter) reset() { m.unread.Store(false) }

// relay passes the meter's news on to aoc.
func (l *Link) relay() {
	for range time.Tick(progressEvery) {
		l.mu.Lock()
		if done, total, news := l.meter.read(); news && !l.since.IsZero() {
			l.send(wire.Report{Kind: wire.Progressed, Part: l.part, Elapsed: time.Since(l.since), Done: done, Total: total})
		}
		l.mu.Unlock()
	}
}
