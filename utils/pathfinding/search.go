package pathfinding

import (
	"fmt"
	"math"
	"slices"
)

// A search is a run of A*, Dijkstra's or breadth-first search. Its user takes
// nodes from next, and expands those that it wants to go on from.
type search[S comparable] struct {
	table[S]
	graph Graph[S]

	// With only Steps and no heuristic, nodes are met in order of cost, so
	// counting through their ids replaces the frontier.
	breadthFirst bool
	taken        int32
	frontier     frontier

	limit uint // the search ends at the first key above this

	from int32 // the node being expanded
	base uint  // its cost

	// The callbacks for the graph, made once because each is an allocation.
	move func(S, int)
	step func(S)
}

func newSearch[S comparable](g Graph[S], starts []S) *search[S] {
	s := &search[S]{table: newTable(g, starts), graph: g, limit: unreached, from: none}
	s.breadthFirst = g.Moves == nil && g.Heuristic == nil
	if !s.breadthFirst {
		s.frontier.links = make([]link, 1, 64)
	}
	if index := g.Index; index == nil {
		s.move = func(next S, cost int) { s.reach(s.hashedID(next), cost) }
		s.step = func(next S) { s.reach(s.hashedID(next), 1) }
	} else {
		// Most moves improve nothing, and a call costs more than finding that out.
		s.move = func(next S, cost int) {
			if i := index(next); cost < 0 || !s.holds(i, next, s.base+uint(cost)) {
				s.reach(s.indexedID(i, next), cost)
			}
		}
		s.step = func(next S) {
			if i := index(next); !s.holds(i, next, s.base+1) {
				s.reach(s.indexedID(i, next), 1)
			}
		}
	}
	for id := range s.nodes {
		s.reach(int32(id), 0)
	}
	return s
}

// reach tries a move from the node being expanded. If that is a cheaper way to
// id it opens the node, even one that was expanded before, as an inconsistent
// heuristic requires.
func (s *search[S]) reach(id int32, cost int) {
	if id == none {
		return
	}
	n, total := &s.nodes[id], s.base+uint(cost)
	if cost < 0 {
		s.fail(fmt.Errorf("%w: %d, from %+v to %+v", ErrNegativeCost, cost, s.nodes[s.from].state, n.state))
		return
	}
	if total >= n.cost {
		return
	}
	n.cost, n.parent, n.open = total, s.from, true
	if s.breadthFirst {
		return
	}
	key := total
	if s.graph.Heuristic != nil && total <= math.MaxInt {
		// A negative estimate at a goal would let a dearer path finish first.
		key += uint(max(s.graph.Heuristic(n.state), 0))
	}
	s.frontier.push(id, key, total)
}

// next returns the most promising open node, or none at the end or a fault.
func (s *search[S]) next() int32 {
	if s.err != nil {
		return none
	}
	if s.breadthFirst {
		if int(s.taken) == len(s.nodes) || s.nodes[s.taken].cost > s.limit {
			return none
		}
		s.taken++
		return s.taken - 1
	}
	for id := s.frontier.pop(); id != none && s.frontier.floor <= s.limit; id = s.frontier.pop() {
		n := &s.nodes[id]
		if !n.open {
			continue
		}
		if n.cost > math.MaxInt {
			s.fail(fmt.Errorf("the cost of reaching %+v is %w", n.state, ErrOverflow))
			break
		}
		n.open = false
		return id
	}
	return none
}

func (s *search[S]) expand(id int32) {
	s.from, s.base = id, s.nodes[id].cost
	s.graph.moves(s.nodes[id].state, s.move, s.step)
}

func (s *search[S]) pathTo(goal int32) Path[S] {
	path := Path[S]{Cost: int(s.nodes[goal].cost)}
	for id := goal; id != none; id = s.nodes[id].parent {
		path.States = append(path.States, s.nodes[id].state)
	}
	slices.Reverse(path.States)
	return path
}
