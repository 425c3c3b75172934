package graph

import (
	"math"
	"slices"
)

// Unreachable is the distance to a node that no path leads to. It is more than
// any real distance, and up to four of it can be added without overflow.
const Unreachable = math.MaxInt / 4

// AllPairs returns the cost of a cheapest path from each of nodes to each other:
// that from nodes[i] to nodes[j] is at [i][j], and is [Unreachable] if there is
// none. The paths may pass through any node. Pass [Graph.Nodes] to measure all.
//
// It fails if one of nodes is not in the graph, with
// [pathfinding.ErrNegativeCost] if any cost is negative, and with
// [pathfinding.ErrOverflow] if all the costs add up to Unreachable or more.
func (g *Graph[N]) AllPairs(nodes ...N) ([][]int, error) {
	ids, err := idsOf(g, nodes...)
	if err != nil {
		return nil, err
	}
	return g.net.allPairs(ids)
}

func (n *network) allPairs(ids []int32) ([][]int, error) {
	if err := n.checkCosts(); err != nil {
		return nil, err
	}
	table, search := make([][]int, len(ids)), searchOf(n)
	for i, from := range ids {
		costs := slices.Repeat([]int{Unreachable}, n.len())
		for id, cost := range search.Walk(from) {
			costs[id] = cost
		}
		table[i] = make([]int, len(ids))
		for j, to := range ids {
			table[i][j] = costs[to]
		}
	}
	return table, nil
}
