package runner

import (
	"fmt"
	"io"
	"time"

	"github.com/aoc/aoc/internal/wire"
)

// arm backs up the worker's own deadline, for when it is too far gone to keep it.
func (p *process) arm() {
	if p.deadline.Stop(); p.job.Timeout > 0 && p.part != wire.Measuring {
		p.deadline.Reset(p.job.Timeout + grace)
	}
}

// collect delivers the whole reports that have not been yet.
func (p *process) collect() {
	for p.err == nil {
		unread := io.NewSectionReader(p.reports, p.read, 1<<62)
		var report wire.Report
		if p.greeted {
			if wire.Read(unread, &report) != nil {
				return
			}
			p.note(report)
			p.deliver(report)
		} else if version, err := wire.ReadVersion(unread); err != nil {
			return
		} else if p.greeted = true; version != wire.Version {
			p.err = mismatch(version)
		}
		n, _ := unread.Seek(0, io.SeekCurrent)
		p.read += n
	}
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
