// Package day20 solves Pulse Propagation.
//
// The puzzle does not say so, but a real input is a few binary counters, each of
// which signals and resets after its own number of presses, and rx gets a low
// pulse when they all signal at once. If the wiring is exactly that, the answers
// follow from it. Any other circuit is simulated, and part 2 fails if that does
// not soon find the answer.
package day20

import (
	"errors"
	"fmt"
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
)

func init() { puzzle.Register[Solution](2023, 20) }

type Solution struct{ periods puzzle.Shared[[]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	periods, presses := s.periods.Get(in, readPeriods), in.Param("presses", 1000)
	var sent [2]int
	switch {
	case presses < 0:
		return nil, fmt.Errorf("want presses of 0 or more, got %d", presses)
	case periods != nil && presses < slices.Min(periods):
		sent = countPulses(periods, presses)
	default:
		c := readCircuit(in)
		for range presses {
			for _, p := range c.press() {
				sent[p.level]++
			}
		}
	}
	return num.MustMul(sent[low], sent[high]), nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	if periods := s.periods.Get(in, readPeriods); periods != nil {
		return num.LCM(periods...), nil
	}
	c := readCircuit(in)
	rx, limit := slices.Index(c.Names, "rx"), in.Param("limit", 100_000)
	if rx < 0 {
		return nil, errors.New("no module sends pulses to rx")
	}
	for presses := 1; presses <= limit; presses++ {
		if slices.ContainsFunc(c.press(), func(p pulse) bool { return p.to == rx && p.level == low }) {
			return presses, nil
		}
	}
	return nil, fmt.Errorf("rx gets no low pulse in %d presses, and the modules are not the binary counters of a real input, so there is no shortcut", limit)
}
