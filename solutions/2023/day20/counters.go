package day20

import (
	"math/bits"
	"slices"

	"github.com/aoc/aoc/puzzle"
)

// A counter is a chain of flip-flops that counts presses in binary. Those that
// stand for the ones of its period feed a hub. When they are all on, the hub
// signals through an inverter, and resets the count by adding what it lacks to
// overflow: it sends to the first flip-flop and to each that does not feed it.
// So its period tells the whole of its wiring.

// readPeriods returns nil unless the whole circuit is counters, whose inverters
// feed one conjunction that feeds rx. Each counter signals at the same stage of
// a press, so that conjunction sees them all in the press that they share.
func readPeriods(in *puzzle.Input) (periods []int) {
	c := readCircuit(in)
	rx := slices.Index(c.Names, "rx")
	last := slices.IndexFunc(c.Values, func(m module) bool { return m.kind == conjunction && slices.Equal(m.outputs, []int{rx}) })
	if last < 0 || c.Values[rx].kind != 0 {
		return nil
	}
	members := append(make([]int, 0, len(c.Values)), broadcaster, last, rx)
	for _, first := range c.Values[broadcaster].outputs {
		hub := c.output(first, conjunction)
		inverter := c.output(hub, conjunction)
		period, resets := 0, append(make([]int, 0, maxBits+2), inverter, first)
		for bit, worth := first, 1; bit != none; worth *= 2 {
			next := c.output(bit, flipFlop)
			switch {
			case inverter == none || c.Values[bit].kind != flipFlop || worth == 1<<maxBits:
				return nil
			case c.feeds(bit, hub, next) || next == none && c.feeds(bit, hub):
				period += worth
			case bit != first && c.feeds(bit, next):
				resets = append(resets, bit)
			default:
				return nil
			}
			members, bit = append(members, bit), next
		}
		if !c.feeds(hub, resets...) || !c.feeds(inverter, last) {
			return nil
		}
		periods, members = append(periods, period), append(members, hub, inverter)
	}
	// If each module has just one of these jobs, there is no other wire.
	if slices.Sort(members); len(members) != len(c.Values) || len(slices.Compact(members)) != len(c.Values) {
		return nil
	}
	return periods
}

const (
	none    = -1 // in place of a module
	maxBits = 30 // in a counter, so that its period fits any int
)

// output returns the first module of a kind that from sends to, or none.
func (c *circuit) output(from int, kind byte) int {
	if from != none {
		for _, to := range c.Values[from].outputs {
			if c.Values[to].kind == kind {
				return to
			}
		}
	}
	return none
}

// feeds reports whether from sends to each of targets once, and to no other.
func (c *circuit) feeds(from int, targets ...int) bool {
	outputs := c.Values[from].outputs
	return len(outputs) == len(targets) && !slices.ContainsFunc(targets, func(to int) bool { return !slices.Contains(outputs, to) })
}

// countPulses adds up the pulses of fewer presses than any of periods.
func countPulses(periods []int, presses int) (sent [2]int) {
	sent[low] = presses * (1 + len(periods))
	for _, period := range periods {
		hubWires := 2 + bits.Len(uint(period)) - bits.OnesCount(uint(period))
		for flips := presses; period > 0; flips, period = flips/2, period/2 {
			toHub, toNext := period%2, min(period/2, 1)
			// The hub answers each pulse with highs, its inverter with a low, and
			// the last conjunction with a high.
			sent[low] += flips/2*(toHub+toNext) + flips*toHub
			sent[high] += (flips+1)/2*(toHub+toNext) + flips*toHub*(hubWires+1)
		}
	}
	return sent
}
