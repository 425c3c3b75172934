package runner

import (
	"fmt"
	"io"
	"time"

	"github.com/aoc/aoc/internal/shipped/wire"
)

// arm backs up the worker's own deadline, for when it is too far gone to keep it.
func (p *process) arm() {
	if p.deadline.Stop(); p.job.Timeout > 0 && p.part != wire.Measuring {
		p.deadline.Reset(p.job.Timeout + grace)
	}
}

// collect delivers the whole reports that have not been yet, and reports whether
// there were any.
func (p *process) collect() (some bool) {
	for p.next() {
		some = true
	}
	return some
}

// next delivers one report, if a whole one is there. A bell is for one only, as
// prints that came before the later ones can still be on their way.
func (p *process) next() bool {
	unread := io.NewSectionReader(p.reports, p.read, 1<<62)
	if p.read == 0 {
		version, err := wire.ReadVersion(unread)
		if err != nil {
			return false
		} else if version != wire.Version {
			p.err = mismatch(version)
			return false
		}
	}
	var report wire.Report
	if wire.Read(unread, &report) != nil {
		return false
	}
	n, _ := unread.Seek(0, io.SeekCurrent)
	p.read += n
	p.note(report)
	p.deliver(report)
	return true
}

func (p *process) note(report wire.Report) {
	if report.Kind == wire.Started {
		p.part, p.since = report.Part, time.Now()
		p.prints.muted = p.part == wire.Measuring
		p.arm()
		return
	}
	p.since, p.halted = time.Time{}, report.Kind >= wire.Panicked
	p.ended++
}

func mismatch(version int) error {
	return fmt.Errorf("this workspace's worker speaks protocol %d, and aoc speaks %d; run aoc init --upgrade (in a clone of aoc: go install .)",
		version, wire.Version)
}
