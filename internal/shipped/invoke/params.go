package invoke

import (
	"slices"
	"sync"
)

// Params answers a solution's calls of Param, and notes the names that it asks
// for, since a value that nobody reads is probably under a mistyped name.
type Params struct {
	values map[string]int

	mu    sync.Mutex
	asked []string
}

// NewParams returns Params that answer from values.
func NewParams(values map[string]int) *Params { return &Params{values: values} }

// Lookup is an argument for puzzle.WithParams.
func (p *Params) Lookup(name string) (int, bool) {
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
