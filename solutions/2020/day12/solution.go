// Package day12 solves Rain Risk.
//
// A ship's facing is just a waypoint one step away. So both parts turn the
// waypoint and sail towards it, and differ only in where it starts and in
// whether N, E, S and W move the ship or the waypoint.
package day12

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2020, 12) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	f := ferry{waypoint: geom.East.Delta()}
	return f.sail(in.Text(), &f.ship)
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	f := ferry{waypoint: geom.Pt(10, -1)}
	return f.sail(in.Text(), &f.waypoint)
}

type ferry struct{ ship, waypoint geom.Point }

// sail returns how far the ship gets. The compass actions move steered.
func (f *ferry) sail(text string, steered *geom.Point) (int, error) {
	route, err := parse.Lines(text, readInstruction)
	if err != nil {
		return 0, err
	}
	if len(route) == 0 {
		return 0, parse.Errorf(text, 0, "want instructions such as F10, got empty text")
	}
	for _, i := range route {
		ok := true
		switch i.action {
		case 'L':
			f.waypoint = f.waypoint.Rotate(-i.value / 90)
		case 'R':
			f.waypoint = f.waypoint.Rotate(i.value / 90)
		case 'F':
			f.ship, ok = advance(f.ship, f.waypoint, i.value)
		default:
			way, _ := geom.ParseDirection(i.action)
			*steered, ok = advance(*steered, way.Delta(), i.value)
		}
		if !ok {
			return 0, parse.Errorf(i.line, 0, "the move is too long to count in an int")
		}
	}
	return f.ship.Taxicab(geom.Point{}), nil
}

// advance returns p after n steps, and whether its distance is sure to fit.
func advance(p, step geom.Point, n int) (geom.Point, bool) {
	length, lengthFits := num.Mul(step.Taxicab(geom.Point{}), n)
	_, sumFits := num.Add(p.Taxicab(geom.Point{}), length)
	return p.Add(step.Scale(n)), lengthFits && sumFits
}

type instruction struct {
	line   string
	action byte
	value  int
}

func readInstruction(line string) (instruction, error) {
	i := instruction{line: line}
	err := parse.Scan(line, "{}{}", &i.action, &i.value)
	switch {
	case strings.IndexByte("NESWLRF", i.action) < 0:
		err = parse.Errorf(line, 0, "want an action (N, E, S, W, L, R or F), got %q", line)
	case err != nil:
	case i.value < 0:
		err = parse.Errorf(line, 1, "want a value of 0 or more, got %q", line)
	case (i.action == 'L' || i.action == 'R') && i.value%90 != 0:
		err = parse.Errorf(line, 1, "want a multiple of 90 degrees, got %q", line)
	}
	return i, err
}
