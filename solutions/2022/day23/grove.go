package day23

import (
	"math/bits"
	"slices"

	"github.com/aoc/aoc/utils/geom"
)

// A grove deals its tiles, in reading order, round n words: tile t is bit t/n of
// word t%n. The neighbours of a whole word are then other whole words, 1 or width
// away, and nothing needs shifting. A plane of words has an apron of two rows at
// either end, which repeats the words at the other end a bit along.
type grove struct {
	width, n, apron          int
	elves, rim               []uint64
	north, south, west, east []uint64 // the elves that propose each way
}

const (
	rimWidth = 2 // and so the rounds that an elf needs to cross it
	margin   = 8 // that the elves get on each side, once one is on the rim
)

func plant(elves []geom.Point) *grove {
	corner, size := geom.Bounds(elves)
	width, height := size.X+2*margin, size.Y+2*margin
	g := &grove{width: width, n: (width*height + 63) / 64, apron: 2 * width}
	for _, plane := range []*[]uint64{&g.elves, &g.rim, &g.north, &g.south, &g.west, &g.east} {
		*plane = make([]uint64, g.n+2*g.apron)
	}
	mark := func(plane []uint64, tile int) { plane[g.apron+tile%g.n] |= 1 << (tile / g.n) }
	for _, p := range elves {
		mark(g.elves, (p.Y-corner.Y+margin)*width+p.X-corner.X+margin)
	}
	for depth := range rimWidth {
		for x := range width {
			mark(g.rim, depth*width+x)
			mark(g.rim, (height-1-depth)*width+x)
		}
		for y := range height {
			mark(g.rim, y*width+depth)
			mark(g.rim, y*width+width-1-depth)
		}
	}
	return g
}

func (g *grove) reachedRim() bool {
	var touched uint64
	rim := g.from(g.rim, 0)
	for i, elves := range g.from(g.elves, 0) {
		touched |= elves & rim[i]
	}
	return touched != 0
}

func (g *grove) points() []geom.Point {
	elves := make([]geom.Point, 0, 16*g.n)
	for i, word := range g.from(g.elves, 0) {
		for ; word != 0; word &= word - 1 {
			tile := bits.TrailingZeros64(word)*g.n + i
			elves = append(elves, geom.Pt(tile%g.width, tile/g.width))
		}
	}
	return elves
}

// from returns the words of plane for the tiles that are offset further on.
func (g *grove) from(plane []uint64, offset int) []uint64 { return plane[g.apron+offset:][:g.n] }

// extend fills as many words of the apron as are wanted before and after plane.
func (g *grove) extend(plane []uint64, before, after int) {
	apron := plane[g.apron-before:][:before]
	for i, word := range slices.Backward(plane[g.apron-before+g.n:][:before]) {
		apron[i] = word << 1
	}
	apron = plane[g.apron+g.n:][:after]
	for i, word := range plane[g.apron:][:after] {
		apron[i] = word >> 1
	}
}
