package day20

import "slices"

// A counter is a chain of flip-flops that counts presses in binary. Those that
// stand for the ones of its period feed a hub. When they are all on, the hub
// signals through an inverter, and resets the count by adding what it lacks to
// overflow: it sends to the first flip-flop and to each that does not feed it.
type counter struct {
	bits        []int // the least significant first
	hub, period int
}

// A longer chain is taken to be no counter, so that a period fits any int.
const maxBits = 30

// counters returns nil unless the whole circuit is counters, whose inverters
// feed one conjunction that feeds rx. Each counter signals at the same stage of
// a press, so that conjunction sees them all in the press that they share.
func (c *circuit) counters() (counters []counter) {
	rx := slices.Index(c.Names, "rx")
	last := slices.IndexFunc(c.Values, func(m module) bool { return m.kind == conjunction && slices.Equal(m.outputs, []int{rx}) })
	if last < 0 || c.Values[rx].kind != 0 {
		return nil
	}
	modules := append(make([]int, 0, len(c.Values)), broadcaster, last, rx)
	for _, first := range c.Values[broadcaster].outputs {
		k, inverter, ok := c.counter(first)
		if !ok || !slices.Equal(c.Values[inverter].outputs, []int{last}) {
			return nil
		}
		counters, modules = append(counters, k), append(append(modules, k.bits...), k.hub, inverter)
	}
	// If each module has just one of these jobs, there is no other wire.
	if slices.Sort(modules); len(modules) != len(c.Values) || len(slices.Compact(modules)) != len(c.Values) {
		return nil
	}
	return counters
}

func (c *circuit) counter(first int) (k counter, inverter int, ok bool) {
	k.hub = c.output(first, conjunction)
	if k.hub < 0 {
		return k, 0, false
	}
	inverter = c.output(k.hub, conjunction)
	resets := append(make([]int, 0, maxBits+2), inverter, first)
	k.bits = make([]int, 0, maxBits)
	for bit := first; bit >= 0; {
		wires := make([]int, 0, 2)
		if slices.Contains(c.Values[bit].outputs, k.hub) {
			wires, k.period = append(wires, k.hub), k.period+1<<len(k.bits)
		} else {
			resets = append(resets, bit)
		}
		next := c.output(bit, flipFlop)
		if next >= 0 {
			wires = append(wires, next)
		}
		if c.Values[bit].kind != flipFlop || !c.feeds(bit, wires) || len(k.bits) == maxBits {
			return k, 0, false
		}
		k.bits, bit = append(k.bits, bit), next
	}
	return k, inverter, c.feeds(k.hub, resets)
}

// output returns the first module of a kind that from sends to, or -1.
func (c *circuit) output(from int, kind byte) int {
	for _, to := range c.Values[from].outputs {
		if c.Values[to].kind == kind {
			return to
		}
	}
	return -1
}

// feeds reports whether from sends to each of targets once, and to no other.
func (c *circuit) feeds(from int, targets []int) bool {
	outputs := c.Values[from].outputs
	return len(outputs) == len(targets) && !slices.ContainsFunc(targets, func(to int) bool { return !slices.Contains(outputs, to) })
}

func periods(counters []counter) (periods []int) {
	for _, k := range counters {
		periods = append(periods, k.period)
	}
	return periods
}

// countPulses adds up the pulses of fewer presses than any counter's period.
func (c *circuit) countPulses(counters []counter, presses int) (sent [2]int) {
	sent[low] = presses * (1 + len(counters))
	for _, k := range counters {
		for i, bit := range k.bits {
			flips, wires := presses>>i, len(c.Values[bit].outputs)
			sent[low] += flips / 2 * wires
			sent[high] += (flips + 1) / 2 * wires
			// The hub answers each pulse with highs, its inverter with a low, and
			// the last conjunction with a high.
			if k.period>>i&1 == 1 {
				sent[low] += flips
				sent[high] += flips * (len(c.Values[k.hub].outputs) + 1)
			}
		}
	}
	return sent
}
