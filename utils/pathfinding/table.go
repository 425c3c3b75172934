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

// A node is a state with the best way to it so far.
type node[S comparable] struct {
	state  S
	cost   uint // unsigned, so that a cost past the largest int still sorts
	parent int32
	open   bool // waiting to be expanded at this cost
}

// A table gives states the ids 0, 1, 2... in the order that they are met.
// Moves cannot return an error, so the table also holds the first fault.
type table[S comparable] struct {
	nodes  []node[S]
	index  func(S) int
	slots  []int32   // by index: the id plus one, or 0
	hashed hashTable // when there is no index
	err    error
}

// newTable returns a table that holds the distinct starts.
func newTable[S comparable](g Graph[S], starts []S) table[S] {
	t := table[S]{index: g.Index}
	switch {
	case g.Moves == nil && g.Steps == nil:
		t.fail(errNoMoves)
	case len(starts) == 0:
		t.fail(ErrNoStart)
	case g.Index == nil:
		t.hashed = newHashTable()
	case g.Size <= 0 || g.Size > math.MaxInt32:
		t.fail(fmt.Errorf("%w: it needs a Size from 1 to %d, got %d", ErrBadIndex, math.MaxInt32, g.Size))
	default:
		t.slots = make([]int32, g.Size)
		t.nodes = make([]node[S], 0, min(g.Size, 1<<9))
	}
	for i := 0; i < len(starts) && t.err == nil; i++ {
		t.id(starts[i])
	}
	return t
}

func (t *table[S]) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// id returns the id of a state, adding it if it is new, or none after a fault.
func (t *table[S]) id(state S) int32 {
	if t.index == nil {
		return t.hashedID(state)
	}
	return t.indexedID(t.index(state), state)
}

// holds reports whether state is known by the index i, at no more than cost.
func (t *table[S]) holds(i int, state S, cost uint) bool {
	if uint(i) >= uint(len(t.slots)) || t.slots[i] == 0 {
		return false
	}
	n := &t.nodes[t.slots[i]-1]
	return n.cost <= cost && n.state == state
}

// indexedID is [table.id] for a state whose index is i.
func (t *table[S]) indexedID(i int, state S) int32 {
	if uint(i) >= uint(len(t.slots)) {
		t.fail(fmt.Errorf("%w: it gives %d for %+v, but Size is %d", ErrBadIndex, i, state, len(t.slots)))
		return none
	}
	id := t.slots[i] - 1
	if id == none {
		id = t.add(state)
		t.slots[i] = id + 1
	} else if other := t.nodes[id].state; other != state {
		t.fail(fmt.Errorf("%w: it gives %d for both %+v and %+v", ErrBadIndex, i, other, state))
		return none
	}
	return id
}

func (t *table[S]) add(state S) int32 {
	id := len(t.nodes)
	if id == math.MaxInt32 {
		t.fail(fmt.Errorf("the search has met %d states, the most it can hold", id))
		return none
	}
	if id == cap(t.nodes) {
		// Left to itself append grows by a quarter, and copies far more.
		t.nodes = slices.Grow(t.nodes, max(id, 16))
	}
	// Filling the node in place spares a copy that stalls the processor.
	t.nodes = t.nodes[:id+1]
	n := &t.nodes[id]
	n.state, n.cost = state, unreached
	return int32(id)
}
