package day16

import (
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

// A beam starts at a splitter, or just outside the floor.
type beam = geom.Position

type contraption struct {
	floor *grid.Grid[byte]
	lit   *grid.Bits
	known map[beam]*grid.Bits // all that a beam lights, splits included
}

func build(text string) (*contraption, error) {
	floor, err := grid.ParseOnly(text, `./\|-`)
	if err != nil {
		return nil, err
	}
	return &contraption{floor, grid.NewBits(floor.Width(), floor.Height()), map[beam]*grid.Bits{}}, nil
}

func (c *contraption) entries() (entries []beam) {
	// Going clockwise round the edge, the way in is on the right.
	for edge, turns := (beam{Facing: geom.East}), 0; turns < 4; {
		entries = append(entries, edge.Right().Forward(-1))
		if c.floor.Contains(edge.Step().At) {
			edge = edge.Step()
		} else {
			edge, turns = edge.Right(), turns+1
		}
	}
	return entries
}

func (c *contraption) graph() pathfinding.Graph[beam] { return pathfinding.Graph[beam]{Steps: c.shine} }

// energize leaves in c.lit the tiles that entry lights, and counts them.
func (c *contraption) energize(entry beam) int {
	c.lit.Clear()
	for range c.graph().Walk(entry) {
		continue // listing a beam's moves is what lights its tiles
	}
	return c.lit.Count()
}

// shine lights the way to the next splitter, and passes on the beams that leave
// it. Mirrors are reversible, so they alone cannot trap a beam.
func (c *contraption) shine(b beam, to func(beam)) {
	if tiles, ok := c.known[b]; ok {
		c.lit.Or(tiles)
		return
	}
	for b = b.Step(); c.floor.Contains(b.At); b = b.Step() {
		c.lit.Set(b.At, true)
		level := b.Facing == geom.East || b.Facing == geom.West
		switch tile := c.floor.At(b.At); {
		case tile == '.':
		case tile == '/' && level, tile == '\\' && !level:
			b = b.Left()
		case tile == '/', tile == '\\':
			b = b.Right()
		case (tile == '|') == level:
			to(b.Left())
			to(b.Right())
			return
		default:
			to(b)
			return
		}
	}
}
