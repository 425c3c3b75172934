package grid

import (
	"slices"

	"github.com/aoc/aoc/utils/geom"
)

// Window returns a new grid that holds the rectangle with that top left corner
// and size, in a plane on which b repeats for ever in all directions. It panics
// if b has no cells.
func (b *Bits) Window(corner, size geom.Point) *Bits {
	corner = corner.Wrap(b.Size())
	w := NewBits(size.X, size.Y)
	w.use(0, w.strips())
	// Columns move in bands, as in OrWrapped.
	for from, to := corner.X, 0; to < w.width; {
		n := min(wordSize-from%wordSize, wordSize-to%wordSize, b.width-from, w.width-to)
		src, dst := b.strip(from/wordSize), w.strip(to/wordSize)
		for y := corner.Y; len(dst) > 0; y = 0 {
			rows := min(b.height-y, len(dst))
			orRotated(dst[:rows], src[y:], to-from, lowBits(n)<<(to%wordSize))
			dst = dst[rows:]
		}
		from, to = (from+n)%b.width, to+n
	}
	return w
}

// Layers counts the cells at each distance from start, in a maze whose walls
// are the cells that are on. The first count is 1, for start itself, and the
// last is at a distance of steps or wherever the maze ends. It panics if start
// is out of bounds.
func (b *Bits) Layers(start geom.Point, steps int) []int {
	b.locate(start)
	// The open cells go row after row, with a closed word after each row and a
	// closed row at either end, so that no step needs a check of the bounds.
	stride := b.strips() + 1
	open := make([]uint64, stride*(b.height+2))
	for s := range b.strips() {
		for y, walls := range b.strip(s) {
			open[(y+1)*stride+s] = b.within(s) &^ walls
		}
	}
	row := uint(stride * wordSize)
	layer, next := []uint{uint(start.Y+1)*row + uint(start.X)}, []uint(nil)
	take(open, layer[0])
	counts := make([]int, 0, b.width+b.height)
	for ; len(layer) > 0 && len(counts) <= steps; layer, next = next, layer {
		counts = append(counts, len(layer))
		next = advance(open, layer, slices.Grow(next[:0], 4*len(layer)), row)
	}
	return counts
}

// advance lists in next the open cells beside those of layer, and closes them.
// It writes down every neighbour and moves on only past an open one, as a branch
// on that would be mispredicted.
func advance(open []uint64, layer, next []uint, row uint) []uint {
	next, n := next[:cap(next)], uint64(0)
	for _, cell := range layer {
		next[n] = cell - row
		n += take(open, cell-row)
		next[n] = cell - 1
		n += take(open, cell-1)
		next[n] = cell + 1
		n += take(open, cell+1)
		next[n] = cell + row
		n += take(open, cell+row)
	}
	return next[:n]
}

// take turns a bit off, and returns what it was.
func take(words []uint64, bit uint) uint64 {
	word := words[bit/wordSize]
	words[bit/wordSize] = word &^ (1 << (bit % wordSize))
	return word >> (bit % wordSize) & 1
}
