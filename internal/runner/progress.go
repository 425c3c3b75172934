package runner

import (
	"time"

	"github.com/aoc/aoc/internal/shipped/wire"
)

// Progress is how far a part says that it has come.
type Progress struct {
	Fraction float64       // from 0 to 1
	Left     time.Duration // at its pace so far; 0 if that is not known
}

// A pace estimates the time left from the first report of a stretch of work, so
// that whatever came before the loop does not count.
type pace struct{ first, last wire.Report }

func (p *pace) take(r wire.Report) Progress {
	// Goroutines report a little out of order, so only a long way back is a new loop.
	if r.Part != p.last.Part || r.Done < p.last.Done-p.last.Total/20 {
		p.first = r
	}
	p.last = r
	done := min(max(r.Done, 0), r.Total)
	if r.Total <= 0 {
		return Progress{}
	}
	progress := Progress{Fraction: float64(done) / float64(r.Total)}
	if steps := done - p.first.Done; steps > 0 {
		const longest = 1 << 62 // some 146 years
		progress.Left = time.Duration(min(float64(r.Elapsed-p.first.Elapsed)*float64(r.Total-done)/float64(steps), longest))
	}
	return progress
}
