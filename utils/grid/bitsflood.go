package grid

import (
	"math/bits"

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
	tiles, stride := b.tiles()
	front := []wave{{(start.Y/8+1)*stride + start.X/8, 1 << (start.Y%8*8 + start.X%8)}}
	tiles[front[0].tile].open &^= front[0].cells
	counts := append(make([]int, 0, b.width+b.height), 1)
	var touched []int
	for len(counts) <= steps {
		touched = advance(tiles, stride, front, touched[:0])
		if len(touched) == 0 {
			break
		}
		count := 0
		front = front[:0]
		for _, i := range touched {
			t := &tiles[i]
			front, count = append(front, wave{i, t.reached}), count+bits.OnesCount64(t.reached)
			t.open, t.reached = t.open&^t.reached, 0
		}
		counts = append(counts, count)
	}
	return counts
}

// A tile is 8 by 8 cells, with a byte of each word for a row. The front of a
// flood is slanted, so it has one cell in a word of a row, but several in a tile.
type tile struct{ open, reached uint64 }

// A wave is the part of a front that is in one tile.
type wave struct {
	tile  int
	cells uint64
}

// tiles returns the cells that are off, with closed tiles all around them so that
// no step needs a check of the bounds, and how many tiles make a row.
func (b *Bits) tiles() (tiles []tile, stride int) {
	stride = (b.width+7)/8 + 1
	tiles = make([]tile, stride*((b.height+7)/8+2))
	for s := range b.strips() {
		for y, walls := range b.strip(s) {
			row := tiles[(y/8+1)*stride+8*s:]
			for i, open := 0, b.within(s)&^walls; open != 0; i, open = i+1, open>>8 {
				row[i].open |= open & 0xff << (y & 7 * 8)
			}
		}
	}
	return tiles, stride
}

// advance marks the open cells beside front as reached, and lists their tiles.
func advance(tiles []tile, stride int, front []wave, touched []int) []int {
	const left, right = 0x0101010101010101, 0x8080808080808080
	reach := func(i int, cells uint64) {
		if t := &tiles[i]; cells&t.open != 0 {
			if t.reached == 0 {
				touched = append(touched, i)
			}
			t.reached |= cells & t.open
		}
	}
	for _, w := range front {
		reach(w.tile, w.cells&^left>>1|w.cells&^right<<1|w.cells>>8|w.cells<<8)
		reach(w.tile-1, w.cells&left<<7)
		reach(w.tile+1, w.cells&right>>7)
		reach(w.tile-stride, w.cells<<56)
		reach(w.tile+stride, w.cells>>56)
	}
	return touched
}
