package graph

import (
	"slices"

	"github.com/aoc/aoc/utils/pathfinding"
)

// Longest returns a dearest path between two nodes that visits no node twice.
//
// It is exact, and no method is quick on every graph. This one is quick on a
// graph without cycles, and on one of two-way edges that is no more than about
// ten nodes across, however long. On others it may have to try every path.
//
// It fails with [pathfinding.ErrNoPath] if there is no path, and otherwise as
// [Graph.AllPairs] does.
func (g *Graph[N]) Longest(from, to N) (pathfinding.Path[N], error) {
	ends, err := idsOf(g, from, to)
	if err != nil {
		return pathfinding.Path[N]{}, err
	}
	path, err := g.net.longest(ends[0], ends[1])
	return pathfinding.Path[N]{Cost: path.Cost, States: appendNodes(g, nil, path.States)}, err
}

// A route is a path of ids. One without States stands for no path.
type route = pathfinding.Path[int32]

func (n *network) longest(from, to int32) (best route, err error) {
	if err := n.checkCosts(); err != nil {
		return best, err
	}
	swept := false
	if from != to && !slices.ContainsFunc(n.edges, func(e edge) bool { return e.oneWay }) {
		best, swept = n.sweep(from, to)
	}
	if !swept {
		best, err = n.backtrack(from, to)
	}
	if err == nil && best.States == nil {
		err = pathfinding.ErrNoPath
	}
	return best, err
}

// A backtracker tries every path within a strongly connected component. A path
// that leaves one never returns, so its best way on from the next is the same
// whatever came before, and is worked out once.
type backtracker struct {
	*network
	goal      int32
	component []int // by id
	onward    []leg // by id, for a path that enters its component there
	trail     []int32
	onTrail   []bool // by id

	seen    []int // by id: the last round of canFinish that met it
	round   int
	pending []int32
}

// A leg is the part of a path within one component.
type leg struct {
	cost  int     // from its first node to the goal, or none if there is no way
	nodes []int32 // in order
	next  int32   // the first node of the next leg, or none at the goal
}

func (n *network) backtrack(from, to int32) (route, error) {
	components, err := pathfinding.StrongComponents(searchOf(n), from)
	if err != nil {
		return route{}, err
	}
	b := backtracker{
		network: n, goal: to, component: make([]int, n.len()), onward: make([]leg, n.len()),
		onTrail: make([]bool, n.len()), seen: make([]int, n.len()),
	}
	isEntry := make([]bool, n.len())
	isEntry[from] = true
	for i, ids := range components {
		for _, id := range ids {
			b.component[id] = i
		}
	}
	for _, id := range slices.Concat(components...) {
		for a := n.lists[id].first; a != none; a = n.next(a) {
			isEntry[n.target(a)] = isEntry[n.target(a)] || b.component[n.target(a)] != b.component[id]
		}
	}
	for _, id := range slices.Backward(slices.Concat(components...)) {
		if b.onward[id].cost = none; isEntry[id] {
			b.extend(&b.onward[id], id, 0)
		}
	}
	path := route{Cost: max(b.onward[from].cost, 0)}
	for id := from; id != none && b.onward[id].cost != none; id = b.onward[id].next {
		path.States = append(path.States, b.onward[id].nodes...)
	}
	return path, nil
}

// extend adds id to the trail, and improves best by any way on from there.
func (b *backtracker) extend(best *leg, id int32, cost int) {
	b.trail, b.onTrail[id] = append(b.trail, id), true
	offer := func(total int, next int32) {
		if total > best.cost {
			*best = leg{total, append(best.nodes[:0], b.trail...), next}
		}
	}
	if id == b.goal {
		offer(cost, none)
	} else if b.canFinish(id) {
		for a := b.lists[id].first; a != none; a = b.next(a) {
			switch next := b.target(a); {
			case b.isExit(id, next):
				offer(cost+b.cost(a)+b.onward[next].cost, next)
			case b.component[next] == b.component[id] && !b.onTrail[next]:
				b.extend(best, next, cost+b.cost(a))
			}
		}
	}
	b.trail, b.onTrail[id] = b.trail[:len(b.trail)-1], false
}

// isExit reports whether a step leaves its component, for one with a way on.
func (b *backtracker) isExit(from, to int32) bool {
	return b.component[to] != b.component[from] && b.onward[to].cost != none
}

// canFinish reports whether the trail has left a way to the goal from its end.
func (b *backtracker) canFinish(end int32) bool {
	b.round++
	b.pending = append(b.pending[:0], end)
	for i := 0; i < len(b.pending); i++ {
		for a := b.lists[b.pending[i]].first; a != none; a = b.next(a) {
			switch next := b.target(a); {
			case next == b.goal || b.isExit(end, next):
				return true
			case b.component[next] == b.component[end] && !b.onTrail[next] && b.seen[next] != b.round:
				b.seen[next], b.pending = b.round, append(b.pending, next)
			}
		}
	}
	return false
}
