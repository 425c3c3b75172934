// Package day10 solves Pipe Maze.
//
// The loop is a polygon through the middles of its tiles. The farthest tile is
// half way round it, and the tiles that it encloses follow from its area, with
// no flood fill and no squeezing between pipes.
package day10

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 10) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	loop, err := findLoop(in.Grid())
	return loop.Boundary() / 2, err
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	loop, err := findLoop(in.Grid())
	return loop.Interior(), err
}

// The pipes that let in a walker who faces each way, and that turn it left,
// lead it straight on, or turn it right.
var pipes = [4][3]byte{
	geom.North: {'7', '|', 'F'},
	geom.East:  {'J', '-', '7'},
	geom.South: {'L', '|', 'J'},
	geom.West:  {'F', '-', 'L'},
}

func findLoop(field *grid.Grid[byte]) (geom.Polygon, error) {
	start := parse.Must(field.FindOne('S'))
	bends := make(geom.Polygon, 0, field.Len()/2)
	for _, facing := range geom.Directions() {
		if bends, end := follow(field, start, facing, bends); end == start {
			return append(bends, start), nil
		}
	}
	return nil, field.Errorf(start, "no pipe from S leads back to it")
}

// follow appends the bends of a pipe, and finds the first tile that does not continue it.
func follow(field *grid.Grid[byte], at geom.Point, facing geom.Direction, bends geom.Polygon) (_ geom.Polygon, end geom.Point) {
	for {
		at = at.Step(facing)
		switch field.AtOr(at, '.') {
		case pipes[facing][0]:
			bends, facing = append(bends, at), facing.Left()
		case pipes[facing][1]:
		case pipes[facing][2]:
			bends, facing = append(bends, at), facing.Right()
		default:
			return bends, at
		}
	}
}
