// Package day12 solves Rain Risk.
//
// A ship's facing is just a waypoint one step away. So both parts turn the
// waypoint and sail towards it, and differ only in where it starts and in
// whether N, E, S and W move the ship or the waypoint.
package day12

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2020, 12) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return sail(in, geom.East.Delta(), ship) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return sail(in, geom.Pt(10, -1), waypoint) }

const ship, waypoint = 0, 1

// sail returns how far the ship gets. The compass actions move what is steered.
func sail(in *puzzle.Input, firstWaypoint geom.Point, steered int) (int, error) {
	at, route := [2]geom.Point{waypoint: firstWaypoint}, in.Rows()
	if len(route) == 0 {
		return 0, parse.Errorf(in.Text(), 0, "want instructions such as F10, got empty text")
	}
	for _, line := range route {
		n, err := parse.Int(line[1:])
		switch action := line[0]; {
		case err != nil || n < 0:
			return 0, parse.Errorf(line, 1, "want a value of 0 or more that fits an int, got %q", line)
		case action == 'F':
			at[ship] = advance(at[ship], at[waypoint], n)
		case action == 'N', action == 'E', action == 'S', action == 'W':
			way, _ := geom.ParseDirection(action)
			at[steered] = advance(at[steered], way.Delta(), n)
		case action == 'L' && n%90 == 0:
			at[waypoint] = at[waypoint].Rotate(-n / 90)
		case action == 'R' && n%90 == 0:
			at[waypoint] = at[waypoint].Rotate(n / 90)
		default:
			return 0, parse.Errorf(line, 0, "want N, E, S, W or F, or else L or R by right angles, got %q", line)
		}
	}
	return num.MustAdd(num.Abs(at[ship].X), num.Abs(at[ship].Y)), nil
}

func advance(p, step geom.Point, n int) geom.Point {
	return geom.Pt(num.MustAdd(p.X, num.MustMul(step.X, n)), num.MustAdd(p.Y, num.MustMul(step.Y, n)))
}
