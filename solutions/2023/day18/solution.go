// Package day18 solves Lavaduct Lagoon.
//
// The trench is a polygon through the middles of its cubes. The lagoon is the
// cubes on it and those inside it, and both follow from its corners alone,
// however long its sides.
package day18

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 18) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return lagoon(in, step.plain) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return lagoon(in, step.coded) }

// A step is a line of the plan.
type step struct {
	letter byte
	meters int
	color  string
}

func lagoon(in *puzzle.Input, move func(step) (geom.Point, bool)) (int, error) {
	var s step
	trench, digger := make(geom.Polygon, 0, strings.Count(in.Text(), "#")), geom.Point{}
	for line := range parse.MustScanLines(in.Text(), "{} {} (#{})", &s.letter, &s.meters, &s.color) {
		offset, ok := move(s)
		if !ok {
			return 0, parse.Errorf(line, 0, "want U, D, L or R, a distance below 2^31, and six hexadecimal digits that end in 0 to 3")
		}
		digger = digger.Add(offset)
		trench = append(trench, digger)
	}
	if digger != (geom.Point{}) || !trench.Simple() {
		return 0, errors.New("want a trench that ends where it began, and neither crosses nor touches itself")
	}
	return trench.Boundary() + trench.Interior(), nil
}

func (s step) plain() (geom.Point, bool) {
	direction, ok := geom.ParseDirection(s.letter)
	return direction.Delta().Scale(s.meters), ok && 0 <= s.meters && s.meters <= math.MaxInt32
}

func (s step) coded() (geom.Point, bool) {
	code, err := strconv.ParseUint(s.color, 16, 24)
	direction := geom.East.Rotate(int(code % 16))
	return direction.Delta().Scale(int(code / 16)), err == nil && len(s.color) == 6 && code%16 <= 3
}
