package runner

import (
	"bytes"
	"io"
	"regexp"

	"github.com/aoc/aoc/internal/shipped/wire"
)

// maxHeld bounds the trace that is kept; the goroutine at fault comes first.
const maxHeld = 1 << 20

var (
	// crashOpenings are the first words of the runtime's dying messages.
	crashOpenings = []string{
		"panic: ", "fatal error: ", "runtime: goroutine stack", "runtime: out of memory",
		"unexpected fault address ", "SIGSEGV: ", "SIGQUIT: ", "SIGABRT: ",
	}
	goroutineLine = regexp.MustCompile(`(?m)^goroutine \d+ .*\]:$`)
)

// A printFilter takes a worker's output. It passes prints on as they come, and
// holds back the runtime's trace of a crash, to be put in fewer words.
type printFilter struct {
	out   io.Writer
	bell  func()
	muted bool

	partial []byte // what may be the start of a bell
	held    []byte // what may be a trace
}

func (f *printFilter) write(chunk []byte) {
	data := append(f.partial, chunk...) //nolint:gocritic // partial is replaced below
	for {
		before, after, rang := bytes.Cut(data, []byte(wire.Bell))
		if !rang {
			break
		}
		f.print(before)
		f.release() // the worker lives, so that was no crash
		f.bell()
		data = after
	}
	keep := min(len(data), len(wire.Bell)-1)
	for !bytes.HasSuffix(data, []byte(wire.Bell[:keep])) {
		keep--
	}
	f.print(data[:len(data)-keep])
	f.partial = bytes.Clone(data[len(data)-keep:])
}

func (f *printFilter) print(text []byte) {
	start := 0
	if len(f.held) == 0 {
		start = len(text)
		for _, opening := range crashOpenings {
			if i := bytes.Index(text[:start], []byte(opening)); i >= 0 {
				start = i
			}
		}
		f.pass(text[:start])
	}
	if len(f.held) < maxHeld {
		f.held = append(f.held, text[start:]...)
	} else if !goroutineLine.Match(f.held) {
		f.release()
		f.print(text)
	}
}

func (f *printFilter) release() {
	f.pass(f.held)
	f.held = nil
}

func (f *printFilter) pass(text []byte) {
	if len(text) > 0 && !f.muted {
		_, _ = f.out.Write(text) // a print that cannot be shown is no reason to stop
	}
}

// finish returns the trace that the output ended with, if it did.
func (f *printFilter) finish() string {
	f.print(f.partial)
	trace := goroutineLine.FindIndex(f.held)
	if trace == nil {
		f.release()
		return ""
	}
	// The solution's own "panic: recovered" can come before the real opening.
	start := max(bytes.LastIndex(f.held[:trace[0]], []byte("\npanic: ")), bytes.LastIndex(f.held[:trace[0]], []byte("\nruntime: goroutine stack")))
	f.pass(f.held[:start+1])
	return string(f.held[start+1:])
}
