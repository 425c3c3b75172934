package puzzle

import (
	"fmt"
	"io"
	"strings"

	"github.com/aoc/aoc/internal/shipped/decode"
)

// An Input is the text of a puzzle, and a solution's way to the outside.
type Input struct {
	text   string
	params func(name string) (int, bool)
	log    io.Writer
	draw   func(Frame)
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
func (in *Input) Param(name string, fallback int) int {
	if in.params != nil {
		if value, ok := in.params(name); ok {
			return value
		}
	}
	return fallback
}

// Logf prints a line under --debug, and does nothing otherwise.
func (in *Input) Logf(format string, args ...any) {
	if in.log != nil {
		fmt.Fprintln(in.log, strings.TrimSuffix(fmt.Sprintf(format, args...), "\n"))
	}
}
