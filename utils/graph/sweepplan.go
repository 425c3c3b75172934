package graph

import "slices"

// A stage is the turn of one edge in a sweep.
type stage struct {
	edge int32
	ends [2]stageEnd
}

type stageEnd struct {
	slot     uint // where the node is on the front
	left     int  // how many of its edges come later
	terminal bool // this is the first edge of a node where the path must end
}

// plan orders the edges that from leads to so that the front stays narrow: it
// always finishes the node that has the fewest edges left. It reports whether
// the front fits in a pattern throughout.
func (n *network) plan(from, to int32) (stages []stage, ok bool) {
	hops, done := n.hops(), make([]bool, len(n.edges))
	left := make([]int, n.len())
	for id := range left {
		left[id] = len(hops[id])
	}
	// A dead end is on no path, and nor is what leads only to dead ends.
	for id := range int32(n.len()) {
		for left[id] == 1 && id != from && id != to {
			h := hops[id][slices.IndexFunc(hops[id], func(h hop) bool { return !done[h.arc>>1] })]
			done[h.arc>>1], left[id], left[h.to] = true, 0, left[h.to]-1
			id = h.to
		}
	}

	slots := slices.Repeat([]int32{none}, maxFront) // the node in each
	var front []int32                               // oldest first
	tooWide := false
	pass := func(id int32) (end stageEnd) {
		slot := slices.Index(slots, id)
		if slot < 0 {
			if slot = slices.Index(slots, none); slot < 0 {
				tooWide = true
				return end
			}
			slots[slot], front, end.terminal = id, append(front, id), id == from || id == to
		}
		left[id]--
		end.slot, end.left = uint(slot), left[id]
		return end
	}
	for id := from; ; id = slices.MinFunc(front, func(a, b int32) int { return left[a] - left[b] }) {
		for _, h := range hops[id] {
			if done[h.arc>>1] {
				continue
			}
			done[h.arc>>1], stages = true, append(stages, stage{h.arc >> 1, [2]stageEnd{pass(id), pass(h.to)}})
			if tooWide {
				return nil, false
			}
			for _, end := range stages[len(stages)-1].ends {
				if end.left == 0 {
					front = slices.DeleteFunc(front, func(id int32) bool { return id == slots[end.slot] })
					slots[end.slot] = none
				}
			}
		}
		if len(front) == 0 {
			return stages, true
		}
	}
}
