// Package day10 solves Factory.
//
// The lights have few states, so part 1 is a shortest path through them. The
// counters have far too many, but each gives an equation in how often the
// buttons are pressed, and the equations leave only a few of those open.
package day10

import (
	"errors"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/linear"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2025, 10) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return total(in, machine.light) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return total(in, machine.power) }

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

func total(in *puzzle.Input, fewestPresses func(machine) (int, error)) (int, error) {
	presses, err := parse.Lines(in.Text(), func(line string) (int, error) {
		var m machine
		var diagram, wiring string
		parse.MustScan(line, "[{}] {} {{}}", &diagram, &wiring, &m.joltages)
		if strings.Trim(diagram, ".#") != "" || len(diagram) != len(m.joltages) || len(diagram) > 64 {
			return 0, errors.New("want at most 64 lights, each . or #, and a joltage for each")
		}
		for i, light := range diagram {
			if light == '#' {
				m.lights |= 1 << i
			}
		}
		for text := range strings.FieldsSeq(wiring) {
			m.buttons = append(m.buttons, readButton(text, len(diagram)))
		}
		return fewestPresses(m)
	})
	return num.Sum(presses), err
}

func readButton(text string, lights int) (button uint64) {
	var wires []int
	parse.MustScan(text, "({})", &wires)
	for _, wire := range wires {
		if wire < 0 || wire >= lights {
			panic(parse.Errorf(text, 0, "there is no light %d", wire))
		}
		button |= 1 << wire
	}
	return button
}
