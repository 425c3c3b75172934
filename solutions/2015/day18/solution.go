// Package day18 solves Like a GIF For Your Yard.
//
// The lights play the Game of Life. As a grid of bits, 64 of them count their
// neighbours at once.
package day18

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2015, 18) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return animate(in, func(*grid.Bits) {}) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return animate(in, lightCorners) }

// animate counts the lights that are on at the end. It applies the grid's fault
// at the start and after every step.
func animate(in *puzzle.Input, fault func(*grid.Bits)) (int, error) {
	steps := in.Param("iterations", 100)
	if steps < 0 {
		return 0, fmt.Errorf("the parameter iterations must be 0 or more, got %d", steps)
	}
	lights := grid.BitsOf(parse.Must(grid.ParseOnly(in.Text(), "#.")), '#')
	fault(lights)
	for range steps {
		lights.Evolve(func(on bool, neighbors int) bool { return neighbors == 3 || on && neighbors == 2 })
		fault(lights)
		if in.Drawing() {
			in.Draw(func() puzzle.Frame { return puzzle.Frame{Grid: lights.String()} })
		}
	}
	return lights.Count(), nil
}

func lightCorners(lights *grid.Bits) {
	last := lights.Size().Sub(geom.Pt(1, 1))
	for _, corner := range []geom.Point{{}, {X: last.X}, {Y: last.Y}, last} {
		lights.Set(corner, true)
	}
}
