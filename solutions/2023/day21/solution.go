// Package day21 solves Step Counter.
//
// The elf can waste steps in pairs, so he can end on any plot whose distance is
// within his steps and of the same parity.
//
// The puzzle does not say so, but in a real input the row and the column of the
// start have no rocks. They cut the endless map into equal blocks, and the way
// to any plot leads through the nearest corner of its block. So four searches of
// one block give every distance, and the count is a quadratic in the number of
// blocks crossed. Any other map is searched plot by plot, if the steps are few.
package day21

import (
	"fmt"
	"math"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/linear"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 21) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	rocks, start, steps := readGarden(in, 64)
	return reachable(rocks.Layers(start, steps), steps), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	const few = 10_000
	rocks, start, steps := readGarden(in, 26501365)
	size := rocks.Size()
	if rocks.Window(start, geom.Pt(size.X, 1)).Count()+rocks.Window(start, geom.Pt(1, size.Y)).Count() == 0 {
		return byBlocks(rocks.Window(start, size.Add(geom.Pt(1, 1))), steps), nil
	} else if steps > few {
		return nil, fmt.Errorf("more than %d steps need a map with no rocks in the row and the column of S, as a real input has", few)
	}
	middle := geom.Pt(steps, steps)
	return reachable(rocks.Window(start.Sub(middle), geom.Pt(2*steps+1, 2*steps+1)).Layers(middle, steps), steps), nil
}

func readGarden(in *puzzle.Input, usualSteps int) (rocks *grid.Bits, start geom.Point, steps int) {
	if steps = in.Param("steps", usualSteps); steps < 0 {
		panic(fmt.Errorf("want steps of 0 or more, got %d", steps))
	}
	garden := parse.Must(grid.ParseOnly(in.Text(), ".#S"))
	return grid.BitsOf(garden, '#'), parse.Must(garden.FindOne('S')), steps
}

// reachable counts where a walk can end, given how many plots lie at each distance.
func reachable(layers []int, steps int) (plots int) {
	if len(layers) == 1 && steps > 0 {
		return 0 // walled in, he cannot even waste a step
	}
	for distance := steps % 2; distance <= min(steps, len(layers)-1); distance += 2 {
		plots += layers[distance]
	}
	return plots
}

// byBlocks takes a block with the clear lanes on all four sides of it.
func byBlocks(block *grid.Bits, steps int) int {
	w, h := block.Size().X-1, block.Size().Y-1
	var layers []int
	for _, corner := range []geom.Point{{}, {X: w}, {Y: h}, {X: w, Y: h}} {
		for distance, plots := range block.Layers(corner, math.MaxInt) {
			if distance == len(layers) {
				layers = append(layers, 0)
			}
			layers[distance] += plots
		}
	}
	for distance := range w + h + 1 {
		layers[distance] -= 4 // two of the lanes of each block belong to its neighbours
	}
	period := num.LCM(2, w, h)
	laps := max(steps-len(layers), 0) / period
	first := steps - laps*period
	layers = append(layers, make([]int, first+2*period+1)...)
	for _, stride := range []int{w, h} { // each block has another beyond it, either way
		for distance := stride; distance < len(layers); distance++ {
			layers[distance] += layers[distance-stride]
		}
	}
	layers[0] = 1
	return linear.Extrapolate([]int{reachable(layers, first), reachable(layers, first+period), reachable(layers, first+2*period)}, laps)
}
