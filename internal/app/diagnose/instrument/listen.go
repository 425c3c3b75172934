package instrument

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/aoc/aoc/internal/app/diagnose/instrument/probe"
)

// An Event is the first time in a process that a stretch was reached, or that an
// operation lost its value.
type Event struct {
	Site int    // in [Copy.Sites]
	Loss string // the operands and the outcome, or "" for a stretch
}

// A Listener takes all that a copy prints, and picks out the events.
type Listener struct {
	Heard func(Event)

	pending []byte // what may be the start of a message
}

// Write never fails.
func (l *Listener) Write(prints []byte) (int, error) {
	l.pending = append(l.pending, prints...)
	for {
		start := bytes.Index(l.pending, []byte(probe.Marker))
		if start < 0 {
			l.pending = l.pending[max(0, len(l.pending)-len(probe.Marker)):]
			return len(prints), nil
		}
		message, rest, whole := bytes.Cut(l.pending[start+len(probe.Marker):], []byte("\n"))
		if !whole {
			return len(prints), nil
		}
		number, loss, _ := strings.Cut(string(message), " ")
		if site, err := strconv.Atoi(number); err == nil {
			l.Heard(Event{site, loss})
		}
		l.pending = rest
	}
}
