// Package day12 solves Hill Climbing Algorithm.
//
// Part 2 is part 1 with more starts: a search that sets out from all of them at
// once finds the best for the price of one.
package day12

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2022, 12) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return climb(in, false) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return climb(in, true) }

func climb(in *puzzle.Input, fromAnyLowSquare bool) (int, error) {
	hill, err := grid.ParseOnly(in.Text(), "abcdefghijklmnopqrstuvwxyzSE")
	if err != nil {
		return 0, err
	}
	start, err := hill.FindOne('S')
	if err != nil {
		return 0, err
	}
	summit, err := hill.FindOne('E')
	if err != nil {
		return 0, err
	}
	hill.Set(start, 'a')
	hill.Set(summit, 'z')

	starts := []geom.Point{start}
	if fromAnyLowSquare {
		starts = hill.FindAll('a')
	}
	graph := pathfinding.OnGrid(hill, func(from, to byte) bool { return to <= from+1 })
	path, err := graph.Shortest(func(p geom.Point) bool { return p == summit }, starts...)
	if err != nil {
		return 0, hill.Errorf(summit, "no route up: %w", err)
	}
	return path.Cost, nil
}
