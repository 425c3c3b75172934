package day23

import (
	"math/bits"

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

// margin is the room that the elves get on each side, whenever one reaches the rim.
const margin = 6

func plant(elves []geom.Point) *grove {
	corner, size := geom.Bounds(elves)
	width, height := size.X+2*margin, size.Y+2*margin
	g := &grove{width: width, n: (width*height + 63) / 64, apron: 2 * width}
	for _, plane := range []*[]uint64{&g.elves, &g.rim, &g.north, &g.south, &g.west, &g.east} {
		*plane = make([]uint64, g.n+2*g.apron)
	}
	mark := func(plane []uint64, x, y int) { plane[g.apron+(y*width+x)%g.n] |= 1 << ((y*width + x) / g.n) }
	for _, p := range elves {
		mark(g.elves, p.X-corner.X+margin, p.Y-corner.Y+margin)
	}
	for x := range width {
		mark(g.rim, x, 0)
		mark(g.rim, x, height-1)
	}
	for y := range height {
		mark(g.rim, 0, y)
		mark(g.rim, width-1, y)
	}
	return g
}

func (g *grove) points() (elves []geom.Point) {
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
	for i := g.apron - 1; i >= g.apron-before; i-- {
		plane[i] = plane[i+g.n] << 1
	}
	for i := g.apron; i < g.apron+after; i++ {
		plane[i+g.n] = plane[i] >> 1
	}
}
