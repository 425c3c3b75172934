// Package day17 solves Clumsy Crucible.
//
// If a move is a whole straight run, the crucible has to turn after each one.
// The search then needs to know only its block and the axis it came along, not
// its direction or how far it has gone. A Terrain with limits on its runs
// searches in just that way.
package day17

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2023, 17) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return leastHeatLoss(in, 1, 3, byRuns) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return leastHeatLoss(in, 4, 10, byRuns) }

type rules struct {
	city           *grid.Grid[int]
	minRun, maxRun int
}

// A search returns the least heat loss. Each variant of the day has its own.
type search func(*puzzle.Input, rules) (int, error)

func leastHeatLoss(in *puzzle.Input, minRun, maxRun int, cross search) (int, error) {
	city, err := grid.ParseDigits(in.Text())
	if err != nil {
		return 0, err
	}
	loss, err := cross(in, rules{city, minRun, maxRun})
	if err != nil {
		return 0, city.Errorf(city.Last(), "no route in straight runs of %d to %d blocks: %w", minRun, maxRun, err)
	}
	return loss, nil
}

func byRuns(in *puzzle.Input, r rules) (int, error) {
	terrain := pathfinding.Terrain{Costs: r.city, MinRun: r.minRun, MaxRun: r.maxRun}
	routes, err := terrain.Shortest(geom.Pt(0, 0), r.city.Last())
	if err == nil && in.Drawing() {
		draw(in, r.city, routes.Path())
	}
	return routes.Cost, err
}
