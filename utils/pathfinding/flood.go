package pathfinding

import (
	"iter"
	"math"
	"slices"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// A Flood is a grid of characters laid out for counting steps north, east, south
// and west. It is many times faster than [OnGrid], but finds no paths.
//
// Its searches may nest, but it is not for concurrent use.
type Flood struct {
	source *grid.Grid[byte] // for its bounds
	width  int              // with a border, which saves checking them
	rules  [256]*[256]uint8 // by the cells that a step is from and to: 1 if it is allowed
	cells  []floodCell
	queue  []int32
	busy   bool
}

type floodCell struct {
	char byte
	dry  uint8 // 1 if it is inside the border and not yet reached
}

// NewFlood returns a flood over the cells as they are now. It asks canStep just
// once about each pair of the characters in g.
func NewFlood(g *grid.Grid[byte], canStep func(from, to byte) bool) *Flood {
	f := &Flood{source: g, width: g.Width() + 1}
	if g.Height()+2 > math.MaxInt32/f.width {
		panic("pathfinding: the grid is too large for a Flood")
	}
	f.cells = make([]floodCell, f.width*(g.Height()+2))
	var present [256]bool
	for y := range g.Height() {
		row := g.Row(y)
		cells := f.cells[(y+1)*f.width:][:len(row)]
		for x, c := range row {
			cells[x], present[c] = floodCell{c, 1}, true
		}
	}
	var chars []byte
	for c := range present {
		if present[c] {
			chars = append(chars, byte(c))
		}
	}
	rules := make([][256]uint8, len(chars))
	for i, from := range chars {
		f.rules[from] = &rules[i]
		for _, to := range chars {
			rules[i][to] = uint8(oneIf(canStep(from, to)))
		}
	}
	f.queue = make([]int32, g.Len()+1)
	return f
}

// Find yields each cell that holds one of the characters in marks and that
// starts lead to, with the fewest steps to it, nearest first. A loop that breaks
// ends the search. It panics if a start is out of bounds.
func (f *Flood) Find(marks string, starts ...geom.Point) iter.Seq2[geom.Point, int] {
	return func(yield func(geom.Point, int) bool) { f.find(marks, starts, yield) }
}

func (f *Flood) find(marks string, starts []geom.Point, yield func(geom.Point, int) bool) {
	if f.busy {
		f = f.drained()
	}
	var wanted [256]bool
	for _, c := range []byte(marks) {
		wanted[c] = true
	}
	var w wave
	f.busy = true
	defer func() {
		for _, i := range f.queue[:w.end] {
			f.cells[i].dry = 1
		}
		f.busy = false
	}()
	for _, p := range starts {
		if i := f.source.Index(p) + p.Y + f.width; f.cells[i].dry == 1 {
			f.cells[i].dry, f.queue[w.end] = 0, int32(i)
			w.end++
		}
	}
	for w.ring = w.end; f.spread(&w, &wanted); {
		if i := int(f.queue[w.next-1]); !yield(geom.Pt(i%f.width, i/f.width-1), w.steps) {
			return
		}
	}
}

// A wave is the progress of a search, as places in the queue.
type wave struct {
	next, end int
	ring      int // where the cells that are more than steps away begin
	steps     int
}

// spread goes on from one cell after another, until it has passed a wanted one.
// Whether a step can be taken is hard for a processor to guess, so it writes
// every neighbour in the queue, and counts only those that belong there.
func (f *Flood) spread(w *wave, wanted *[256]bool) (found bool) {
	cells, queue, width := f.cells, f.queue, int32(f.width)
	next, end := w.next, w.end
	for next < end && !found {
		if next == w.ring {
			w.ring, w.steps = end, w.steps+1
		}
		at := queue[next]
		next++
		found = wanted[cells[at].char]
		allowed := f.rules[cells[at].char]
		step := func(to int32) {
			c := &cells[to]
			fresh := allowed[c.char] & c.dry
			c.dry ^= fresh
			queue[end] = to
			end += int(fresh)
		}
		step(at - width)
		step(at + 1)
		step(at + width)
		step(at - 1)
	}
	w.next, w.end = next, end
	return found
}

// drained returns a copy of f that no search is using.
func (f *Flood) drained() *Flood {
	fresh := *f
	fresh.cells, fresh.queue = slices.Clone(f.cells), make([]int32, len(f.queue))
	for p := range f.source.All() {
		fresh.cells[(p.Y+1)*f.width+p.X].dry = 1
	}
	return &fresh
}
