// Package day16 solves Reindeer Maze.
//
// One search answers both parts. It leaves the lowest score for each tile and
// facing, and the best paths are what is found by going back from the end along
// every move that accounts for its score exactly.
package day16

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2024, 16) }

// Solution keeps the search for the other part.
type Solution struct {
	maze *grid.Grid[byte] // nil until the search has succeeded
	best pathfinding.Routes
}

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	s.race(in)
	in.Draw(func() puzzle.Frame {
		return puzzle.Frame{Grid: s.maze.String(), Path: s.best.Path(), Caption: fmt.Sprint("score ", s.best.Cost)}
	})
	return s.best.Cost, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	s.race(in)
	tiles := s.best.Cells()
	in.Draw(func() puzzle.Frame {
		return puzzle.Frame{Grid: s.maze.String(), Cells: tiles, Path: s.best.Path(), Caption: fmt.Sprint(len(tiles), " tiles")}
	})
	return len(tiles), nil
}

func (s *Solution) race(in *puzzle.Input) {
	if s.maze != nil {
		return
	}
	maze := parse.Must(grid.ParseOnly(in.Text(), "#.SE"))
	start, end := parse.Must(maze.FindOne('S')), parse.Must(maze.FindOne('E'))
	best, err := pathfinding.Terrain{Costs: grid.Map(maze, stepCost), TurnCost: 1000}.Shortest(start, end, geom.East)
	if err != nil {
		panic(maze.Errorf(end, "no route from S to E: %w", err))
	}
	s.maze, s.best = maze, best
}

func stepCost(tile byte) int {
	if tile == '#' {
		return pathfinding.Wall
	}
	return 1
}
