package worker

import (
	"slices"
	"sync"

	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/puzzle"
)

// What a part may keep of its drawing.
const (
	maxFrames = 1000
	maxBytes  = 32 << 20
)

// A reel keeps evenly spaced frames of a range, and its last. Whenever it is full,
// it drops every other frame and from then on keeps half as many.
type reel struct {
	wanted wire.Range

	mu       sync.Mutex
	kept     []wire.Frame
	bytes    int
	drawn    int
	seen     int // of those that are wanted
	halvings int
	last     wire.Frame
}

func (r *reel) add(f puzzle.Frame) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.drawn++; !r.wanted.Has(r.drawn) {
		return
	}
	r.last = wire.Frame{
		Number: r.drawn, Grid: f.Grid, Caption: f.Caption,
		Cells: append(r.last.Cells[:0], f.Cells...), Path: append(r.last.Path[:0], f.Path...),
	}
	if r.due(r.seen) {
		frame := r.last
		frame.Cells, frame.Path = slices.Clone(f.Cells), slices.Clone(f.Path)
		r.keep(frame)
	}
	r.seen++
	for len(r.kept) > maxFrames || r.bytes > maxBytes && len(r.kept) > 1 {
		all := r.kept
		r.kept, r.bytes = nil, 0
		for i := 0; i < len(all); i += 2 {
			r.keep(all[i])
		}
		r.halvings++
	}
}

func (r *reel) due(frame int) bool { return frame%(1<<r.halvings) == 0 }

func (r *reel) keep(f wire.Frame) {
	if n := len(r.kept); n > 0 && r.kept[n-1].Grid == f.Grid {
		f.Grid = r.kept[n-1].Grid
	} else {
		r.bytes += len(f.Grid)
	}
	const pointSize = 16
	r.bytes += len(f.Caption) + pointSize*(len(f.Cells)+len(f.Path))
	r.kept = append(r.kept, f)
}

// frames is a [child.Film]. A part may still be drawing when it is called.
func (r *reel) frames() (kept []wire.Frame, drawn int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	frames := slices.Clone(r.kept)
	if r.seen > 0 && !r.due(r.seen-1) {
		frames = append(frames, r.last)
		r.last = wire.Frame{}
	}
	return frames, r.drawn
}
