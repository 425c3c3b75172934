// Package day10 solves Factory.
//
// The lights have few states, so part 1 is a shortest path through them. The
// counters have far too many, but each gives an equation in how often the
// buttons are pressed, and the equations leave only a few of those open.
package day10

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/linear"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parallel"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2025, 10) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return total(in, machine.light), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return total(in, machine.power), nil }

type machine struct {
	lights   uint64   // a bit for each that must be on
	buttons  []uint64 // a bit for each light and counter that it is wired to
	joltages []int
}

func (m machine) light() (int, error) {
	panel := pathfinding.Graph[uint64]{Steps: func(lights uint64, to func(uint64)) {
		for _, button := range m.buttons {
			to(lights ^ button)
		}
	}}
	path, err := panel.Shortest(func(lights uint64) bool { return lights == m.lights }, 0)
	return path.Cost, err
}

func (m machine) power() (int, error) {
	system := make(linear.System, len(m.joltages))
	for i, joltage := range m.joltages {
		for _, button := range m.buttons {
			system[i] = append(system[i], int(button>>i&1))
		}
		system[i] = append(system[i], joltage)
	}
	presses, err := system.Least()
	return num.Sum(presses), err
}

func total(in *puzzle.Input, fewestPresses func(machine) (int, error)) int {
	return num.Sum(parallel.Map(in.Rows(), func(line string) int {
		presses, err := fewestPresses(read(line))
		if err != nil {
			panic(parse.Errorf(line, 0, "%w", err))
		}
		return presses
	}))
}

func read(line string) (m machine) {
	var diagram, wiring string
	var wires []int
	parse.MustScan(line, "[{}] {} {{}}", &diagram, &wiring, &m.joltages)
	parse.MustHold(strings.Trim(diagram, ".#") == "" && len(diagram) == len(m.joltages) && len(diagram) <= 64, line, "want at most 64 lights, each . or #, and a joltage for each")
	for i, light := range diagram {
		if light == '#' {
			m.lights |= 1 << i
		}
	}
	for text := range strings.FieldsSeq(wiring) {
		var button uint64
		parse.MustScan(text, "({})", &wires)
		for _, wire := range wires {
			parse.MustHold(0 <= wire && wire < len(diagram), text, "the button is wired to a light that is not there")
			button |= 1 << wire
		}
		m.buttons = append(m.buttons, button)
	}
	return m
}
