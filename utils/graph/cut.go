package graph

import (
	"fmt"
)

// A Cut parts a graph's nodes in two.
type Cut[N any] struct {
	Cost  int    // of all the Edges
	Sides [2][]N // in the order added, and Sides[0] has the first node
	Edges [][2]N // those between the sides, with the end in Sides[0] first
}

// MinCut returns a cheapest set of edges, whichever way they point, whose loss
// would part the graph in two. If it is in parts already, the cost is 0.
//
// It fails if there are not two nodes, and for bad costs as [Graph.AllPairs]
// does.
func (g *Graph[N]) MinCut() (Cut[N], error) {
	c, err := g.net.minCut()
	cut := Cut[N]{Cost: c.Cost, Sides: [2][]N{appendNodes(g, nil, c.Sides[0]), appendNodes(g, nil, c.Sides[1])}}
	for _, e := range c.Edges {
		cut.Edges = append(cut.Edges, [2]N{g.nodes[e[0]], g.nodes[e[1]]})
	}
	return cut, err
}

// minCut rests on this: the far side of any cut has a lowest id, so the cut
// parts that node from all those before it. The cheapest cut that does so costs
// as much as can flow between them. The more nodes there are before, the nearer
// one of them is, so most of these flows take only a few steps to find.
func (n *network) minCut() (Cut[int32], error) {
	if n.len() < 2 {
		return Cut[int32]{}, fmt.Errorf("a cut needs two nodes, and the graph has %d", n.len())
	}
	if err := n.checkCosts(); err != nil {
		return Cut[int32]{}, err
	}
	f := flow{hops: n.hops(), room: make([]int, 2*len(n.edges)), seen: make([]int, n.len()), queue: make([]visit, n.len())}
	for arc := range f.room {
		f.room[arc] = n.cost(int32(arc))
	}
	cost, far := Unreachable, []visit(nil)
	for id := int32(1); int(id) < n.len(); id++ {
		for sent := 0; sent < cost; {
			more := f.send(id, cost-sent)
			if sent += more; more == 0 {
				cost, far = sent, append(far[:0], f.queue...)
			}
		}
	}
	return n.cut(cost, far), nil
}

func (n *network) cut(cost int, far []visit) Cut[int32] {
	cut, sides := Cut[int32]{Cost: cost}, make([]uint8, n.len())
	for _, v := range far {
		sides[v.to] = 1
	}
	for id, side := range sides {
		cut.Sides[side] = append(cut.Sides[side], int32(id))
	}
	for _, e := range n.edges {
		if side := sides[e.ends[0]]; side != sides[e.ends[1]] {
			cut.Edges = append(cut.Edges, [2]int32{e.ends[side], e.ends[1-side]})
		}
	}
	return cut
}

// A flow is never undone. What earlier nodes sent to each other passes through
// the later ones, and so adds nothing to what crosses a cut around them.
type flow struct {
	hops  [][]hop
	room  []int // by arc: how much more it can carry
	seen  []int // by id: the last round that reached it
	round int
	queue []visit // of this round
}

type visit struct {
	hop
	before int32 // the place in the queue of the node that the hop is from
}

// send sends as much as it can, up to limit, along one shortest path from source
// to a lower id, and returns how much that was. If that is nothing, the queue
// holds all that source can still reach.
func (f *flow) send(source int32, limit int) int {
	f.round++
	queue, end, room, seen, round := f.queue[:cap(f.queue)], 1, f.room, f.seen, f.round
	queue[0], seen[source] = visit{hop: hop{to: source}}, round
	for next := 0; next < end; next++ {
		for _, h := range f.hops[queue[next].to] {
			if room[h.arc] == 0 {
				continue
			}
			queue[end] = visit{h, int32(next)}
			if h.to < source {
				return f.fill(queue, int32(end), limit)
			}
			if seen[h.to] != round {
				end++
			}
			seen[h.to] = round
		}
	}
	f.queue = queue[:end]
	return 0
}

func (f *flow) fill(queue []visit, last int32, amount int) int {
	for i := last; i != 0; i = queue[i].before {
		amount = min(amount, f.room[queue[i].arc])
	}
	for i := last; i != 0; i = queue[i].before {
		f.room[queue[i].arc] -= amount
		f.room[queue[i].arc^1] += amount
	}
	return amount
}
