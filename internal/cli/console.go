package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"syscall"
	"time"

	"github.com/mattn/go-colorable"
	"golang.org/x/term"
)

// A console is the two output streams. Results go to out, and progress, hints
// and solutions' prints to err. It keeps them from running into each other.
type console struct {
	out, err *stream

	mu        sync.Mutex
	hasStatus bool // the cursor is on a status line
	midLine   bool // a solution's last print had no newline
}

// newConsole returns a console that calls stop if results cannot be written, or
// if nothing reads one of its pipes any more.
func newConsole(stdout, stderr *os.File, getenv func(string) string, stop func(error)) *console {
	colorable.EnableColorsStdout(nil) // escape sequences, on Windows
	c := &console{}
	open := func(f *os.File) *stream {
		terminal := term.IsTerminal(int(f.Fd())) && getenv("TERM") != "dumb"
		writer := checkedWriter{colorable.NewColorable(f), func(err error) {
			if f == stdout || errors.Is(err, syscall.EPIPE) {
				stop(err)
			}
		}}
		return &stream{console: c, file: f, writer: writer, terminal: terminal, colored: terminal && getenv("NO_COLOR") == ""}
	}
	c.out, c.err = open(stdout), open(stderr)
	return c
}

// A checkedWriter passes its errors to failed, so that no caller has to check.
type checkedWriter struct {
	io.Writer
	failed func(error)
}

func (w checkedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		w.failed(err)
	}
	return n, err
}

// hintf prints a line of advice or progress.
func (c *console) hintf(format string, args ...any) {
	fmt.Fprintln(c.err, c.err.faint(c.err.wrap(fmt.Sprintf(format, args...), 0)))
}

// warnf prints a line about something amiss that does not stop the command.
func (c *console) warnf(format string, args ...any) {
	fmt.Fprintln(c.err, c.err.yellow(c.err.wrap(fmt.Sprintf(format, args...), 0)))
}

// errorf prints a line about something that makes the command fail.
func (c *console) errorf(format string, args ...any) {
	fmt.Fprintln(c.err, c.err.red(c.err.wrap(fmt.Sprintf(format, args...), 0)))
}

// status shows a line of plain text that the next output replaces, or removes it
// if text is "". It does nothing unless err is a terminal.
func (c *console) status(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.clearStatus(); c.err.terminal && !c.midLine && text != "" {
		width, _ := c.err.size()
		runes := []rune(text)
		fmt.Fprint(c.err.writer, c.err.faint(string(runes[:min(len(runes), width-1)])))
		c.hasStatus = true
	}
}

func (c *console) clearStatus() {
	if c.hasStatus {
		fmt.Fprint(c.err.writer, "\r\x1b[K")
		c.hasStatus = false
	}
}

// tick shows a clock after label, if stop is slow to be called.
func (c *console) tick(label string) (stop func()) {
	if !c.err.terminal {
		return func() {}
	}
	start, quit := time.Now(), make(chan struct{})
	var done sync.WaitGroup
	done.Go(func() {
		for wait := 400 * time.Millisecond; ; wait = 100 * time.Millisecond {
			select {
			case <-time.After(wait):
				c.status(fmt.Sprintf("%s  %.1f s", label, time.Since(start).Seconds()))
			case <-quit:
				c.status("")
				return
			}
		}
	})
	return sync.OnceFunc(func() { close(quit); done.Wait() })
}

// prints takes what solutions print.
type prints struct{ *console }

func (p prints) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.clearStatus(); len(text) > 0 {
		p.midLine = text[len(text)-1] != '\n'
	}
	return p.err.writer.Write(text)
}
