package puzzle

import (
	"fmt"
	"io"
	"strings"

	"github.com/aoc/aoc/internal/shipped/decode"
)

// An Input is the text of a puzzle, and a solution's way to the outside.
type Input struct {
	text     string
	params   func(name string) (int, bool)
	strings  func(name string) (string, bool)
	progress func(done, total int)
	log      io.Writer
	draw     func(Frame)
}

// An Option connects an [Input] to whatever runs the solution.
type Option func(*Input)

// NewInput returns an Input of text, for calling a solution directly.
func NewInput(text string, options ...Option) *Input {
	in := &Input{text: decode.Normalize(text)}
	for _, option := range options {
		option(in)
	}
	return in
}

// WithParams has [Input.Param] ask lookup.
func WithParams(lookup func(name string) (value int, ok bool)) Option {
	return func(in *Input) { in.params = lookup }
}

// WithStringParams has [Input.ParamString] ask lookup.
func WithStringParams(lookup func(name string) (value string, ok bool)) Option {
	return func(in *Input) { in.strings = lookup }
}

// WithProgress has [Input.Progress] call report, from any goroutine.
func WithProgress(report func(done, total int)) Option {
	return func(in *Input) { in.progress = report }
}

// WithLog has [Input.Logf] write to w.
func WithLog(w io.Writer) Option { return func(in *Input) { in.log = w } }

// WithDrawing has [Input.Draw] pass each frame to draw, which must copy any
// slice that it keeps.
func WithDrawing(draw func(Frame)) Option { return func(in *Input) { in.draw = draw } }

// Text returns the whole input, with "\n" line ends and no final newline.
// Spaces are data: none is trimmed.
func (in *Input) Text() string { return in.text }

// Param returns a number that the examples change, such as a count of steps:
// the value in the example's .want file or from --param, or else fallback.
// It may be typed as 200_000 or 2e14. One that is not a whole number stops the part.
func (in *Input) Param(name string, fallback int) int {
	if in.params != nil {
		if value, ok := in.params(name); ok {
			return value
		}
	}
	return fallback
}

// ParamString is [Input.Param] for text, which it returns as it was typed.
func (in *Input) ParamString(name, fallback string) string {
	if in.strings != nil {
		if value, ok := in.strings(name); ok {
			return value
		}
	}
	return fallback
}

// Progress says that done steps out of total are behind a slow part. On a
// terminal, aoc shows a bar and the time left. It is cheap enough for an inner
// loop, and any goroutine may call it.
func (in *Input) Progress(done, total int) {
	if in.progress != nil {
		in.progress(done, total)
	}
}

// Logf prints a line under --debug, and does nothing otherwise.
func (in *Input) Logf(format string, args ...any) {
	if in.log != nil {
		fmt.Fprintln(in.log, strings.TrimSuffix(fmt.Sprintf(format, args...), "\n"))
	}
}
