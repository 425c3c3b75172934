package graph

import "math/bits"

// A sweep decides for one edge after another whether it is on the path. The
// front is the nodes that have had some of their edges decided, but not all. The
// edges taken so far make pieces of path, and all that matters to the rest is
// how those pieces meet the front: their pattern. So of all the choices with one
// pattern, only the dearest is kept.

// A pattern has a mark of four bits for each slot of the front.
type pattern uint64

const (
	untouched pattern = iota // the path may pass through, or not
	closed                   // the path can have no more edges here
	anchored                 // the loose end of a piece that starts at an end of the path
	pairedTo                 // plus a slot: a loose end, whose piece has its other end there

	maxFront    = 16 - int(pairedTo)
	maxPatterns = 1 << 21 // at one stage, which keeps a sweep to some hundreds of megabytes
)

func (p pattern) at(slot uint) pattern { return p >> (4 * slot & 63) & 15 }

func (p pattern) with(slot uint, mark pattern) pattern {
	return p&^(15<<(4*slot&63)) | mark<<(4*slot&63)
}

// join returns p with an edge between two slots, unless that would make a fork
// or a ring. If it joins the two anchored pieces, the path is whole.
func (p pattern) join(a, b uint) (next pattern, whole, ok bool) {
	farA, farB := p.at(a), p.at(b)
	if farA == closed || farB == closed || farA == pairedTo+pattern(b) {
		return p, false, false
	}
	if farA == untouched {
		farA = pairedTo + pattern(a)
	}
	if farB == untouched {
		farB = pairedTo + pattern(b)
	}
	p = p.with(a, closed).with(b, closed)
	if farA != anchored {
		p = p.with(uint(farA-pairedTo), farB)
	}
	if farB != anchored {
		p = p.with(uint(farB-pairedTo), farA)
	}
	return p, farA == anchored && farB == anchored, true
}

func (p pattern) hasLooseEnd() bool { return p&0xeeee_eeee_eeee_eeee != 0 }

// settle returns p once an edge at end is decided, unless that strands a loose
// end.
func (p pattern) settle(end stageEnd) (next pattern, ok bool) {
	switch mark := p.at(end.slot); {
	case end.left == 0:
		return p.with(end.slot, untouched), mark <= closed
	case end.left == 1 && mark == untouched: // passing through takes two edges
		return p.with(end.slot, closed), true
	}
	return p, true
}

type choice struct {
	pattern pattern
	cost    int
	last    int32 // in sweeper.taken, or none
}

type takenEdge struct{ edge, before int32 }

type sweeper struct {
	choices []choice
	table   []int32 // hashes a pattern to its place in choices, plus one
	taken   []takenEdge
}

// sweep finds the longest path along two-way edges between different nodes. It
// reports whether the graph was narrow enough.
func (n *network) sweep(from, to int32) (route, bool) {
	stages, ok := n.plan(from, to)
	if !ok {
		return route{}, false
	}
	s, best := sweeper{choices: []choice{{last: none}}}, choice{cost: none}
	var before []choice
	for i := range stages {
		if len(s.choices) > maxPatterns || len(s.taken) > 32*maxPatterns {
			return route{}, false
		}
		before, s.choices = s.choices, before[:0]
		s.decide(&stages[i], n.edges[stages[i].edge].cost, before, &best)
	}
	if best.cost == none {
		return route{}, true
	}
	// With both neighbours of a node in one number, either gives the other.
	around, path := make([]int32, n.len()), route{Cost: best.cost, States: []int32{from}}
	for at := best.last; at != none; at = s.taken[at].before {
		ends := n.edges[s.taken[at].edge].ends
		around[ends[0]] ^= ends[1]
		around[ends[1]] ^= ends[0]
	}
	for previous, id := int32(0), from; id != to; path.States = append(path.States, id) {
		previous, id = id, around[id]^previous
	}
	return path, true
}

// decide follows each of the choices so far with and without the edge of a stage.
func (s *sweeper) decide(st *stage, cost int, before []choice, best *choice) {
	s.table = append(s.table[:0], make([]int32, 4<<bits.Len(uint(len(before))))...)
	var anchors pattern
	for _, end := range st.ends {
		if end.terminal {
			anchors = anchors.with(end.slot, anchored)
		}
	}
	for _, c := range before {
		p := c.pattern | anchors
		if kept := s.offer(st, p, c.cost); kept != nil {
			kept.last = c.last
		}
		var kept *choice
		switch next, whole, ok := p.join(st.ends[0].slot, st.ends[1].slot); {
		case ok && !whole:
			kept = s.offer(st, next, c.cost+cost)
		case ok && !next.hasLooseEnd() && c.cost+cost > best.cost:
			kept, best.cost = best, c.cost+cost
		}
		if kept != nil {
			kept.last, s.taken = int32(len(s.taken)), append(s.taken, takenEdge{st.edge, c.last})
		}
	}
}

// offer returns where a choice was stored, or nil if it leads nowhere or is no
// dearer than another of its pattern.
func (s *sweeper) offer(st *stage, p pattern, cost int) *choice {
	p, okA := p.settle(st.ends[0])
	p, okB := p.settle(st.ends[1])
	if !okA || !okB {
		return nil
	}
	mask := uint64(len(s.table) - 1)
	i, _ := bits.Mul64(uint64(p)*0x9e3779b97f4a7c15, uint64(len(s.table)))
	for ; s.table[i] != 0; i = (i + 1) & mask {
		if c := &s.choices[s.table[i]-1]; c.pattern == p {
			if cost <= c.cost {
				return nil
			}
			c.cost = cost
			return c
		}
	}
	s.choices = append(s.choices, choice{pattern: p, cost: cost})
	s.table[i] = int32(len(s.choices))
	return &s.choices[len(s.choices)-1]
}
