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
	s.move = func(next S, cost int) { s.reach(next, cost) }
	s.step = func(next S) { s.reach(next, 1) }
	for id := range s.nodes {
		s.improve(int32(id), 0)
	}
	return s
}

// reach tries a move from the node being expanded. It returns the id of next,
// or none after a fault.
func (s *search[S]) reach(next S, cost int) int32 {
	if cost < 0 {
		s.fail(fmt.Errorf("%w: %d, from %+v to %+v", ErrNegativeCost, cost, s.nodes[s.from].state, next))
		return none
	}
	id := s.id(next)
	if total := s.base + uint(cost); id != none && total < s.nodes[id].cost {
		s.improve(id, total)
	}
	return id
}

// improve records a cheaper way to a node. It opens even a node that was
// expanded before, as an inconsistent heuristic requires.
func (s *search[S]) improve(id int32, cost uint) {
	n := &s.nodes[id]
	n.cost, n.parent, n.open = cost, s.from, true
	if s.breadthFirst {
		return
	}
	key := cost
	if s.graph.Heuristic != nil && cost <= math.MaxInt {
		// A negative estimate at a goal would let a dearer path finish first.
		key += uint(max(s.graph.Heuristic(n.state), 0))
	}
	s.frontier.push(id, key, cost)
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
