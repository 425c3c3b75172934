// Package day14 solves Parabolic Reflector Dish.
//
// The square rocks cut each row and column into lanes, and a tilt stacks the
// round rocks of a lane at one end of it. As they are all alike, their order
// does not matter: each jumps to the next free cell of its lane. The spins soon
// repeat, so most of them can be skipped.
package day14

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/cycle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 14) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	dish, rocks := readDish(in)
	return load(dish, tilt(dish, geom.North)(rocks)), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	dish, rocks := readDish(in)
	north, west, south, east := tilt(dish, geom.North), tilt(dish, geom.West), tilt(dish, geom.South), tilt(dish, geom.East)
	spin := func(rocks []int32) []int32 { return east(south(west(north(rocks)))) }
	picture := func(rocks []int32) string {
		bits := make([]byte, dish.Len()/8+1)
		for _, rock := range rocks {
			bits[rock>>3] |= 1 << (rock & 7)
		}
		return string(bits)
	}
	return load(dish, cycle.Skip(rocks, in.Param("cycles", 1_000_000_000), spin, picture)), nil
}

// readDish returns the platform, and the index in it of each round rock.
func readDish(in *puzzle.Input) (dish *grid.Grid[byte], rocks []int32) {
	dish = parse.Must(grid.ParseOnly(in.Text(), ".#O"))
	for _, p := range dish.FindAll('O') {
		rocks = append(rocks, int32(dish.Index(p)))
	}
	return dish, rocks
}

// tilt returns a function that rolls rocks one way, in place.
func tilt(dish *grid.Grid[byte], toward geom.Direction) func(rocks []int32) []int32 {
	var ends, free []int32 // by lane
	lanes, back := make([]int32, dish.Len()), toward.About().Delta()
	for p := range dish.All() {
		if dish.AtOr(p.Step(toward), '#') == '#' && dish.At(p) != '#' {
			for q := p; dish.AtOr(q, '#') != '#'; q = q.Add(back) {
				lanes[dish.Index(q)] = int32(len(ends))
			}
			ends = append(ends, int32(dish.Index(p)))
		}
	}
	return func(rocks []int32) []int32 {
		free = append(free[:0], ends...)
		return stack(rocks, lanes, free, int32(back.Y*dish.Width()+back.X))
	}
}

func stack(rocks, lanes, free []int32, step int32) []int32 {
	for i, rock := range rocks {
		next := &free[lanes[rock]]
		rocks[i], *next = *next, *next+step
	}
	return rocks
}

func load(dish *grid.Grid[byte], rocks []int32) (total int) {
	for _, rock := range rocks {
		total += dish.Height() - dish.Point(int(rock)).Y
	}
	return total
}
