package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/fatih/color"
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

// A stream writes to a file, and colours text if that is a terminal.
type stream struct {
	console  *console
	file     *os.File
	writer   io.Writer
	terminal bool
	colored  bool
}

func newConsole(stdout, stderr *os.File, getenv func(string) string) *console {
	colorable.EnableColorsStdout(nil) // escape sequences, on Windows
	c := &console{}
	open := func(f *os.File) *stream {
		terminal := term.IsTerminal(int(f.Fd())) && getenv("TERM") != "dumb"
		return &stream{console: c, file: f, writer: colorable.NewColorable(f), terminal: terminal, colored: terminal && getenv("NO_COLOR") == ""}
	}
	c.out, c.err = open(stdout), open(stderr)
	return c
}

func (s *stream) Write(p []byte) (int, error) {
	c := s.console
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.clearStatus(); c.midLine {
		fmt.Fprintln(c.err.writer)
		c.midLine = false
	}
	return s.writer.Write(p)
}

// size returns the columns and rows of the terminal, or 80 by 24.
func (s *stream) size() (width, height int) {
	if width, height, err := term.GetSize(int(s.file.Fd())); err == nil && width > 0 && height > 0 {
		return width, height
	}
	return 80, 24
}

func (s *stream) paint(text string, attributes ...color.Attribute) string {
	if !s.colored || text == "" {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (s *stream) bold(text string) string   { return s.paint(text, color.Bold) }
func (s *stream) faint(text string) string  { return s.paint(text, color.Faint) }
func (s *stream) red(text string) string    { return s.paint(text, color.FgRed) }
func (s *stream) green(text string) string  { return s.paint(text, color.FgGreen) }
func (s *stream) yellow(text string) string { return s.paint(text, color.FgYellow) }
func (s *stream) cyan(text string) string   { return s.paint(text, color.FgCyan) }

// hintf prints a line of advice or progress.
func (c *console) hintf(format string, args ...any) {
	fmt.Fprintln(c.err, c.err.faint(fmt.Sprintf(format, args...)))
}

// warnf prints a line about something amiss that does not stop the command.
func (c *console) warnf(format string, args ...any) {
	fmt.Fprintln(c.err, c.err.yellow(fmt.Sprintf(format, args...)))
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
