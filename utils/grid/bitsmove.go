package grid

import (
	"math/bits"

	"github.com/aoc/aoc/utils/geom"
)

// OrWrapped turns on the cell at p+offset for each p that is on in other,
// wrapping around the edges as [geom.Point.Wrap] does.
func (b *Bits) OrWrapped(other *Bits, offset geom.Point) {
	if len(b.matching(other)) == 0 {
		return
	}
	if other == b {
		other = b.Clone()
	}
	b.use(0, b.strips())
	offset = offset.Wrap(b.Size())
	// Columns move in bands, each as wide as it can be within one strip of
	// either grid.
	for from, to := 0, offset.X; from < b.width; {
		n := min(wordSize-from%wordSize, wordSize-to%wordSize, b.width-from, b.width-to)
		src, dst := other.strip(from/wordSize), b.strip(to/wordSize)
		band := lowBits(n) << (to % wordSize)
		orRotated(dst[offset.Y:], src, to-from, band)
		orRotated(dst[:offset.Y], src[b.height-offset.Y:], to-from, band)
		if from, to = from+n, to+n; to == b.width {
			to = 0
		}
	}
}

func orRotated(dst, src []uint64, by int, mask uint64) {
	for y, word := range src[:len(dst)] {
		dst[y] |= bits.RotateLeft64(word, by) & mask
	}
}

// replace gives b words to overwrite, and returns the old ones. The two take
// turns, so that a step of a simulation allocates nothing.
func (b *Bits) replace() (old []uint64) {
	if b.spare == nil {
		b.spare = make([]uint64, len(b.words))
	}
	b.words, b.spare = b.spare, b.words
	return b.spare
}

// Spread turns on the four neighbours of each cell that is on: one step of a
// flood fill. Nothing crosses the edges.
func (b *Bits) Spread() {
	if len(b.words) == 0 {
		return
	}
	old, h := b.replace(), b.height
	for s, end := b.first, b.end; s < end; s++ {
		columns := spreadWithin(b.words[s*h:], old[s*h:][:h], b.within(s))
		if columns&1 != 0 && s > 0 {
			b.use(s-1, s)
		}
		if columns>>(wordSize-1) != 0 && s+1 < b.strips() {
			b.use(s, s+2)
		}
	}
	if words, old := b.used(b.words), b.used(old); len(words) > h {
		spreadAcross(words[:len(words)-h], words[h:], old, old[h:])
	}
}

// spreadWithin returns a bit for each column of src that has a cell on.
func spreadWithin(dst, src []uint64, within uint64) (columns uint64) {
	dst = dst[:len(src)]
	var above uint64
	for y := 1; y < len(src); y++ {
		here := src[y-1]
		dst[y-1] = (above | src[y] | here | here<<1 | here>>1) & within
		above, columns = here, columns|here
	}
	here := src[len(src)-1]
	dst[len(src)-1] = (above | here | here<<1 | here>>1) & within
	return columns | here
}

func spreadAcross(left, right, oldLeft, oldRight []uint64) {
	right, oldLeft, oldRight = right[:len(left)], oldLeft[:len(left)], oldRight[:len(left)]
	for y := range left {
		left[y] |= oldRight[y] << (wordSize - 1)
		right[y] |= oldLeft[y] >> (wordSize - 1)
	}
}
