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
	old, h := b.replace(), b.height
	for s, i := 0, 0; i < len(old); s, i = s+1, i+h {
		spreadWithin(b.words[i:], old[i:i+h], b.within(s))
	}
	if len(old) > h {
		spreadAcross(b.words[:len(old)-h], b.words[h:], old, old[h:])
	}
}

func spreadWithin(dst, src []uint64, within uint64) {
	dst = dst[:len(src)]
	var above uint64
	for y := 1; y < len(src); y++ {
		here := src[y-1]
		dst[y-1] = (above | src[y] | here | here<<1 | here>>1) & within
		above = here
	}
	here := src[len(src)-1]
	dst[len(src)-1] = (above | here | here<<1 | here>>1) & within
}

func spreadAcross(left, right, oldLeft, oldRight []uint64) {
	right, oldLeft, oldRight = right[:len(left)], oldLeft[:len(left)], oldRight[:len(left)]
	for y := range left {
		left[y] |= oldRight[y] << (wordSize - 1)
		right[y] |= oldLeft[y] >> (wordSize - 1)
	}
}
