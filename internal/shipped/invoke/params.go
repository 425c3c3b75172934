package invoke

import (
	"fmt"
	"slices"
	"sync"

	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/puzzle"
)

// Params answers a solution's calls of Param and ParamString, and notes the names
// that it asks for, since a value that nobody reads is probably under a mistyped name.
type Params struct {
	values map[string]string

	mu    sync.Mutex
	asked []string
}

// NewParams returns Params that answer from values, which are as they were typed.
func NewParams(values map[string]string) *Params { return &Params{values: values} }

// Input returns an input of text that takes its parameters from p.
func (p *Params) Input(text string, options ...puzzle.Option) *puzzle.Input {
	return puzzle.NewInput(text, append(options, puzzle.WithParams(p.Lookup), puzzle.WithStringParams(p.lookupString))...)
}

// Lookup is an argument for puzzle.WithParams. A value that is not a whole number
// stops the part.
func (p *Params) Lookup(name string) (int, bool) {
	value, set := p.lookupString(name)
	if !set {
		return 0, false
	}
	n, ok := decode.Whole(value)
	if !ok {
		panic(notWhole{name, value})
	}
	return n, true
}

type notWhole struct{ name, value string }

func (e notWhole) Error() string {
	return fmt.Sprintf("the parameter %s must be an integer such as 6, 200_000 or 2e14, got %q; for text, use in.ParamString", e.name, e.value)
}

func (p *Params) lookupString(name string) (string, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.Contains(p.asked, name) {
		p.asked = append(p.asked, name)
	}
	value, ok := p.values[name]
	return value, ok
}

// Asked returns the names that were looked up.
func (p *Params) Asked() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.asked)
}
