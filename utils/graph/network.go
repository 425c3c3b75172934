package graph

import (
	"fmt"
	"slices"

	"github.com/aoc/aoc/utils/pathfinding"
)

// none is the number of no node, edge or arc.
const none = -1

// A network is a graph with the ids 0, 1, 2... for nodes. The algorithms work on
// it, so that they are compiled once and not into every day.
//
// An arc is one way along an edge: arc 2e leads from the first end of edge e to
// the second, and arc 2e+1 leads back.
type network struct {
	edges []edge
	lists []arcList // by id: the arcs that can be taken from there
}

type edge struct {
	ends   [2]int32
	next   [2]int32 // in the list of each end
	cost   int
	oneWay bool
}

type arcList struct{ first, last int32 }

func (n *network) len() int { return len(n.lists) }

func (n *network) source(arc int32) int32 { return n.edges[arc>>1].ends[arc&1] }
func (n *network) target(arc int32) int32 { return n.source(arc ^ 1) }
func (n *network) next(arc int32) int32   { return n.edges[arc>>1].next[arc&1] }
func (n *network) cost(arc int32) int     { return n.edges[arc>>1].cost }

func (n *network) add() int32 {
	n.lists = append(n.lists, arcList{none, none})
	return int32(len(n.lists) - 1)
}

func (n *network) join(a, b int32, cost int, oneWay bool) {
	arc := int32(2 * len(n.edges))
	if len(n.edges) == cap(n.edges) {
		n.edges = slices.Grow(n.edges, max(len(n.edges), 64)) // append would copy more often
	}
	n.edges = append(n.edges, edge{[2]int32{a, b}, [2]int32{none, none}, cost, oneWay})
	n.list(a, arc)
	if !oneWay && a != b {
		n.list(b, arc+1)
	}
}

func (n *network) list(id, arc int32) {
	l := &n.lists[id]
	if l.last == none {
		l.first = arc
	} else {
		n.edges[l.last>>1].next[l.last&1] = arc
	}
	l.last = arc
}

// checkCosts makes sure that no cost is negative, and that any sum of them is
// less than [Unreachable].
func (n *network) checkCosts() error {
	total := 0
	for _, e := range n.edges {
		if e.cost < 0 {
			return fmt.Errorf("%w: %d", pathfinding.ErrNegativeCost, e.cost)
		}
		if e.cost >= Unreachable-total {
			return fmt.Errorf("a path in the graph could be %w", pathfinding.ErrOverflow)
		}
		total += e.cost
	}
	return nil
}

// searchOf returns the network as package pathfinding takes it.
func searchOf(n *network) pathfinding.Graph[int32] {
	return pathfinding.Graph[int32]{
		Moves: func(from int32, to func(int32, int)) {
			for a := n.lists[from].first; a != none; a = n.next(a) {
				to(n.target(a), n.cost(a))
			}
		},
		Index: func(id int32) int { return int(id) },
		Size:  n.len(),
	}
}

// A hop is an arc with the node that it leads to.
type hop struct{ arc, to int32 }

// hops returns the arcs from each node, as if every edge led both ways, and
// without those that come straight back.
func (n *network) hops() [][]hop {
	degrees := make([]int32, n.len())
	for _, e := range n.edges {
		degrees[e.ends[0]]++
		degrees[e.ends[1]]++
	}
	hops := carve[hop](degrees, 2*len(n.edges))
	for i, e := range n.edges {
		if a, b := e.ends[0], e.ends[1]; a != b {
			hops[a] = append(hops[a], hop{int32(2 * i), b})
			hops[b] = append(hops[b], hop{int32(2*i + 1), a})
		}
	}
	return hops
}

// carve returns empty lists with the given capacities, which add up to no more
// than total, in one piece of memory.
func carve[T any](capacities []int32, total int) [][]T {
	lists, memory := make([][]T, len(capacities)), make([]T, total)
	for i, c := range capacities {
		lists[i], memory = memory[:0:c], memory[c:]
	}
	return lists
}
