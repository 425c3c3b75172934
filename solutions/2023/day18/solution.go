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

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 18) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return lagoon(in, readPlain) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return lagoon(in, readColor) }

func lagoon(in *puzzle.Input, read func(line string) (geom.Point, error)) (int, error) {
	moves, err := parse.Lines(in.Text(), read)
	if err != nil {
		return 0, err
	}
	trench, digger := make(geom.Polygon, len(moves)), geom.Point{}
	for i, move := range moves {
		digger = digger.Add(move)
		trench[i] = digger
	}
	if digger != (geom.Point{}) || !trench.Simple() {
		return 0, errors.New("want a trench that ends where it began, and neither crosses nor touches itself")
	}
	return trench.Boundary() + trench.Interior(), nil
}

func readPlain(line string) (geom.Point, error) {
	var letter byte
	var meters int
	parse.MustScan(line, "{} {} (#{})", &letter, &meters, nil)
	direction, ok := geom.ParseDirection(letter)
	if !ok || meters < 0 || meters > math.MaxInt32 {
		return geom.Point{}, errors.New("want U, D, L or R, and then a distance from 0 to 2147483647")
	}
	return direction.Delta().Scale(meters), nil
}

func readColor(line string) (geom.Point, error) {
	var color string
	parse.MustScan(line, "{}(#{})", nil, &color)
	code, err := strconv.ParseUint(color, 16, 24)
	if err != nil || len(color) != 6 || code%16 > 3 {
		return geom.Point{}, parse.Errorf(color, 0, "want six hexadecimal digits, the last from 0 to 3")
	}
	return geom.East.Rotate(int(code % 16)).Delta().Scale(int(code / 16)), nil
}
