package day17

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.RegisterVariant[Dijkstra](2023, 17, "dijkstra") }

// Dijkstra is the textbook formulation: the crucible moves a block at a time,
// and its state holds all that the rules ask about.
type Dijkstra struct{}

func (Dijkstra) Part1(in *puzzle.Input) (any, error) { return leastHeatLoss(in, 1, 3, byBlocks) }
func (Dijkstra) Part2(in *puzzle.Input) (any, error) { return leastHeatLoss(in, 4, 10, byBlocks) }

type crucible struct {
	geom.Position
	straight int // the steps taken since the last turn
}

func (r rules) moves(c crucible, to func(crucible, int)) {
	step := func(from geom.Position, straight int) {
		if next := from.Step(); r.city.Contains(next.At) {
			to(crucible{next, straight}, r.city.At(next.At))
		}
	}
	if c.straight < r.maxRun {
		step(c.Position, c.straight+1)
	}
	if c.straight >= r.minRun {
		step(c.Left(), 1)
		step(c.Right(), 1)
	}
}

func (r rules) arrived(c crucible) bool {
	return c.At == r.city.Last() && (c.straight >= r.minRun || c.straight == 0)
}

// A crucible starts in the corner, where only two ways lead into the city.
var starts = []crucible{{Position: geom.Position{Facing: geom.East}}, {Position: geom.Position{Facing: geom.South}}}

func byBlocks(_ *puzzle.Input, r rules) (int, error) {
	path, err := pathfinding.Graph[crucible]{Moves: r.moves}.Shortest(r.arrived, starts...)
	return path.Cost, err
}
