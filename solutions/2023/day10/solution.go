// Package day10 solves Pipe Maze.
//
// The loop is a polygon through the middles of its tiles. The farthest tile is
// half way round it, and the tiles that it encloses follow from its area, with
// no flood fill and no squeezing between pipes.
package day10

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 10) }

type Solution struct{ loop puzzle.Shared[geom.Polygon] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	return s.loop.Get(in, trace).Boundary() / 2, nil
}
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.loop.Get(in, trace).Interior(), nil }

// The pipes that let in a walker who faces each way, and that turn it left,
// lead it straight on, or turn it right.
var pipes = [4]string{geom.North: "7|F", geom.East: "J-7", geom.South: "L|J", geom.West: "F-L"}

// trace follows each pipe from the start until one leads back to it.
func trace(in *puzzle.Input) geom.Polygon {
	field := in.Grid()
	start := parse.Must(field.FindOne('S'))
	bends := make(geom.Polygon, 0, field.Len()/2)
	for _, facing := range geom.Directions() {
		for at, joined := start.Step(facing), true; joined; at = at.Step(facing) {
			switch field.AtOr(at, '.') {
			case pipes[facing][0]:
				bends, facing = append(bends, at), facing.Left()
			case pipes[facing][1]:
			case pipes[facing][2]:
				bends, facing = append(bends, at), facing.Right()
			case 'S':
				return append(bends, start)
			default:
				bends, joined = bends[:0], false
			}
		}
	}
	panic(field.Errorf(start, "no pipe from S leads back to it"))
}
