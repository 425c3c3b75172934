package pathfinding

import (
	"fmt"
	"math"
	"slices"
)

const (
	none      = -1           // the id of no node
	unreached = math.MaxUint // more than any sum of two ints
)

// A node is the best way to a state so far.
type node struct {
	cost   uint // unsigned, so that a cost past the largest int still sorts
	parent int32
	open   bool // waiting to be expanded at this cost
}

// A search is a run of A*, Dijkstra's or breadth-first search over the ids of a
// [space]. Its user takes ids from next, and expands those that it wants to go on
// from. Moves cannot return an error, so the search holds the first fault.
type search struct {
	nodes  []node    // by id
	slots  []int32   // by index: the id plus one, or 0
	hashed hashTable // when there is no index
	err    error

	name     func(id int32) string
	estimate func(id int32) int // or nil

	// With only Steps and no heuristic, nodes are met in order of cost, so
	// counting through their ids replaces the frontier.
	breadthFirst bool
	taken        int32
	frontier     frontier

	limit uint // the search ends at the first key above this

	from int32 // the node that next gave last
	base uint  // its cost
}

func (s *search) init(hasMoves bool, starts int, indexed bool, size int) {
	s.limit, s.from = unreached, none
	switch {
	case !hasMoves:
		s.fail(errNoMoves)
	case starts == 0:
		s.fail(ErrNoStart)
	case !indexed:
		s.hashed = newHashTable()
	case size <= 0 || size > math.MaxInt32:
		s.fail(fmt.Errorf("%w: it needs a Size from 1 to %d, got %d", ErrBadIndex, math.MaxInt32, size))
	default:
		s.slots = make([]int32, size)
	}
}

// grow doubles the room for nodes, where append would add a quarter and copy far
// more. It reports whether there is any to be had.
func (s *search) grow() bool {
	n := len(s.nodes)
	if n == math.MaxInt32 {
		s.fail(fmt.Errorf("the search has met %d states, the most it can hold", n))
		return false
	}
	more := max(n, 16, min(len(s.slots), 512))
	s.nodes = append(make([]node, 0, n+min(more, math.MaxInt32-n)), s.nodes...)
	return true
}

// start opens the nodes so far, at no cost.
func (s *search) start(breadthFirst bool) {
	if s.breadthFirst = breadthFirst; !breadthFirst {
		s.frontier.links = make([]link, 1, 64)
	}
	for id := range s.nodes {
		s.reach(int32(id), 0)
	}
}

// settled returns the id at an index if a move there cannot improve on its cost,
// and none otherwise.
func (s *search) settled(index, cost int) int32 {
	if uint(index) < uint(len(s.slots)) && cost >= 0 {
		if id := s.slots[index] - 1; id != none && s.nodes[id].cost <= s.base+uint(cost) {
			return id
		}
	}
	return none
}

// reach tries a move from the node being expanded. If that is a cheaper way to
// id it opens the node, even one that was expanded before, as an inconsistent
// heuristic requires.
func (s *search) reach(id int32, cost int) {
	if id == none {
		return
	}
	n, total := &s.nodes[id], s.base+uint(cost)
	if cost < 0 {
		s.fail(fmt.Errorf("%w: %d, from %s to %s", ErrNegativeCost, cost, s.name(s.from), s.name(id)))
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
	if s.estimate != nil && total <= math.MaxInt {
		// A negative estimate at a goal would let a dearer path finish first.
		key += uint(max(s.estimate(id), 0))
	}
	s.frontier.push(id, key, total)
}

// next moves on to the most promising open node. It returns none at the end, or
// after a fault.
func (s *search) next() int32 {
	if s.err != nil {
		return none
	}
	if s.breadthFirst {
		if int(s.taken) == len(s.nodes) || s.nodes[s.taken].cost > s.limit {
			return none
		}
		s.from, s.base = s.taken, s.nodes[s.taken].cost
		s.taken++
		return s.from
	}
	for id := s.frontier.pop(); id != none && s.frontier.floor <= s.limit; id = s.frontier.pop() {
		n := &s.nodes[id]
		if !n.open {
			continue
		}
		if n.cost > math.MaxInt {
			s.fail(fmt.Errorf("the cost of reaching %s is %w", s.name(id), ErrOverflow))
			break
		}
		n.open, s.from, s.base = false, id, n.cost
		return id
	}
	return none
}

func (s *search) pathTo(goal int32) (ids []int32) {
	for id := goal; id != none; id = s.nodes[id].parent {
		ids = append(ids, id)
	}
	slices.Reverse(ids)
	return ids
}

func (s *search) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *search) badIndex(index int, state any) {
	if uint(index) >= uint(len(s.slots)) {
		s.fail(fmt.Errorf("%w: it gives %d for %+v, but Size is %d", ErrBadIndex, index, state, len(s.slots)))
	} else {
		s.fail(fmt.Errorf("%w: it gives %d for both %s and %+v", ErrBadIndex, index, s.name(s.slots[index]-1), state))
	}
}

// failure returns why a search that has ended found no goal.
func (s *search) failure() error {
	if s.err != nil {
		return s.err
	}
	return ErrNoPath
}
