package pathfinding

import (
	"fmt"
	"math"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
)

// A Hazard blocks cells of a [World] in a pattern that repeats. Several hazards
// with short periods are faster than one with a long period.
type Hazard struct {
	// Period is the number of ticks after which the pattern repeats: 1 for
	// walls, and math.MaxInt if it never does, in which case a search with no
	// path never returns.
	Period int

	// Mark turns on the cells that are blocked on a tick from 0 to Period-1, in
	// a blank grid of the world's size.
	Mark func(tick int, blocked *grid.Bits)
}

// hazardMemory is roughly the most bytes that are kept of one hazard's marks.
const hazardMemory = 32 << 20

// A hazardCycle saves a hazard from marking the same tick of its period twice.
type hazardCycle struct {
	Hazard
	size    geom.Point
	kept    []*grid.Bits // by tick, for as many as fit; nil until marked
	scratch *grid.Bits   // for the rest
}

func newHazardCycle(h Hazard, size geom.Point) hazardCycle {
	if h.Period < 1 {
		panic(fmt.Sprintf("pathfinding: a hazard has a Period of %d; want 1 or more", h.Period))
	}
	const overhead = 256
	bytesEach := (size.X/64+1)*size.Y*8 + overhead
	return hazardCycle{
		Hazard:  h,
		size:    size,
		kept:    make([]*grid.Bits, min(h.Period, hazardMemory/bytesEach)),
		scratch: grid.NewBits(size.X, size.Y),
	}
}

// at returns the cells blocked on any tick, in a grid that the next call may
// overwrite.
func (h *hazardCycle) at(tick int) *grid.Bits {
	tick = num.Mod(tick, h.Period)
	if tick >= len(h.kept) {
		h.scratch.Clear()
		h.Mark(tick, h.scratch)
		return h.scratch
	}
	if h.kept[tick] == nil {
		blocked := grid.NewBits(h.size.X, h.size.Y)
		h.Mark(tick, blocked)
		h.kept[tick] = blocked // only now, in case Mark panics and the world lives on
	}
	return h.kept[tick]
}

// commonPeriod is the least common multiple, or math.MaxInt if that is less.
func commonPeriod(a, b int) int {
	if period, ok := num.Mul(a/num.GCD(a, b), b); ok {
		return period
	}
	return math.MaxInt
}
