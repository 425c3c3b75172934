package graph

import (
	"math/bits"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// A Maze is a grid of characters that is walked north, east, south and west.
type Maze struct {
	Cells *grid.Grid[byte]

	// Walls holds the characters that cannot be entered.
	Walls string

	// Arrows means that a cell with one of ^>v< can be left only that way.
	Arrows bool
}

// Junctions returns the part of the maze around keep, with each corridor as one
// edge whose cost is its steps. The nodes are keep, such as a start and a goal,
// and the cells with three or four open neighbours. Paths between nodes cost
// just what they do in the maze. Corridors that lead to no other node are left
// out.
//
// It panics if one of keep is out of bounds. One that is a wall has no edges.
func (m Maze) Junctions(keep ...geom.Point) *Graph[geom.Point] {
	g, f := New[geom.Point](), m.floor()
	for _, p := range keep {
		m.Cells.Index(p) // for its panic
		g.Add(p)
		f.cells[f.index(p)] |= kept
	}
	for id := int32(0); int(id) < g.Len(); id++ {
		start := f.index(g.nodes[id])
		for d := range uint(4) {
			if f.cells[start]&open == 0 || f.cells[start+f.strides[d]]&open == 0 || f.walked[start]&(1<<d) != 0 {
				continue
			}
			c := f.follow(start, d)
			if c.end == none || c.end == start {
				continue
			}
			switch end := g.id(geom.Pt(c.end%f.width-1, c.end/f.width-1)); {
			case c.forward:
				g.net.join(id, end, c.steps, !c.backward)
			case c.backward:
				g.net.join(end, id, c.steps, true)
			}
		}
	}
	return g
}

// A floor is a maze with a border of walls. The low bits of a cell are the
// directions in which it may be left.
type floor struct {
	cells   []uint8
	walked  map[int]uint8 // by junction: the directions of corridors that were followed to it
	width   int
	strides [4]int
}

const (
	anyWay = 1<<4 - 1
	open   = 1 << 4
	kept   = 1 << 5
)

func (m Maze) floor() *floor {
	var kinds [256]uint8
	for c := range kinds {
		kinds[c] = open | anyWay
	}
	for _, d := range geom.Directions() {
		if m.Arrows {
			kinds[d.Arrow()] = open | 1<<d
		}
	}
	for _, c := range []byte(m.Walls) {
		kinds[c] = 0
	}
	width := m.Cells.Width() + 2
	f := &floor{make([]uint8, width*(m.Cells.Height()+2)), map[int]uint8{}, width, [4]int{-width, 1, width, -1}}
	for y := range m.Cells.Height() {
		row := m.Cells.Row(y)
		cells := f.cells[f.index(geom.Pt(0, y)):][:len(row)]
		for x, c := range row {
			cells[x] = kinds[c]
		}
	}
	return f
}

func (f *floor) index(p geom.Point) int { return (p.Y+1)*f.width + p.X + 1 }

type corridor struct {
	end               int // none at a dead end
	steps             int
	forward, backward bool // the ways in which it can be walked
}

// follow walks from a junction in direction d, as far as the next.
func (f *floor) follow(at int, d uint) corridor {
	cells, width := f.cells, f.width
	forward, backward := uint8(1), uint8(1)
	for steps := 1; ; steps++ {
		forward &= cells[at] >> (d & 3)
		at += f.strides[d&3]
		back := (d + 2) & 3
		backward &= cells[at] >> back
		ways := cells[at-width]&open>>4 | cells[at+1]&open>>3 | cells[at+width]&open>>2 | cells[at-1]&open>>1
		switch ways &^= 1 << back; {
		case ways&(ways-1) != 0 || cells[at]&kept != 0:
			f.walked[at] |= 1 << back
			return corridor{at, steps, forward != 0, backward != 0}
		case ways == 0:
			return corridor{end: none}
		}
		d = uint(bits.TrailingZeros8(ways))
	}
}
