package day17

import (
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.RegisterVariant[AStar](2023, 17, "astar") }

// AStar is [Dijkstra], steered by the taxicab distance to the factory.
type AStar struct{}

func (AStar) Part1(in *puzzle.Input) (any, error) { return leastHeatLoss(in, 1, 3, steered) }
func (AStar) Part2(in *puzzle.Input) (any, error) { return leastHeatLoss(in, 4, 10, steered) }

func steered(_ *puzzle.Input, r rules) (int, error) {
	// An estimate must never be too high, and a block could lose no heat at all.
	leastLoss := slices.Min(r.city.Cells())
	taxicab := func(c crucible) int { return leastLoss * c.At.Taxicab(r.city.Last()) }
	path, err := pathfinding.Graph[crucible]{Moves: r.moves, Heuristic: taxicab}.Shortest(r.arrived, starts...)
	return path.Cost, err
}
