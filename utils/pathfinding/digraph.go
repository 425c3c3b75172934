package pathfinding

import (
	"fmt"
	"math"
	"slices"
)

// A digraph is a finite graph written out, with ids for states and no costs.
type digraph[S comparable] struct {
	states  []S     // by id
	starts  int     // how many of the first ids are starts
	first   []int   // by id, and one more: where its moves begin in targets
	targets []int32 // where the moves lead
}

// explore writes out all that starts lead to. It calls stop, unless nil, on
// each state in order of id, and leaves out the moves of those it accepts.
func explore[S comparable](g Graph[S], starts []S, stop func(S) bool) (digraph[S], error) {
	t := newTable(g, starts)
	d := digraph[S]{starts: len(t.nodes), first: []int{0}}
	step := func(next S) { d.targets = append(d.targets, t.id(next)) }
	move := func(next S, _ int) { step(next) }
	for id := 0; id < len(t.nodes) && t.err == nil; id++ {
		state := t.nodes[id].state
		if stop == nil || !stop(state) {
			g.moves(state, move, step)
		}
		d.states = append(d.states, state)
		d.first = append(d.first, len(d.targets))
	}
	return d, t.err
}

func (d digraph[S]) from(id int32) []int32 { return d.targets[d.first[id]:d.first[id+1]] }

func (d digraph[S]) statesOf(ids []int32) []S {
	states := make([]S, len(ids))
	for i, id := range ids {
		states[i] = d.states[id]
	}
	return states
}

// strong returns the strongly connected components, each after all those that
// it leads to. It is Tarjan's algorithm, with a stack in place of recursion.
func (d digraph[S]) strong() [][]int32 {
	type call struct {
		id    int32
		depth int32 // the length of pending once id had joined it
		next  int   // the place in targets of the move to follow next
	}
	const unseen, placed = 0, math.MaxInt32
	var (
		components [][]int32
		calls      []call
		pending    []int32                           // seen, but not yet in a component
		low        = make([]int32, len(d.states))    // the least depth known to be in reach
		members    = make([]int32, 0, len(d.states)) // backs every component
	)
	enter := func(id int32) {
		pending = append(pending, id)
		low[id] = int32(len(pending))
		calls = append(calls, call{id, low[id], d.first[id]})
	}
	for start := range int32(d.starts) {
		if low[start] == unseen {
			enter(start)
		}
		for len(calls) > 0 {
			c := &calls[len(calls)-1]
			if c.next < d.first[c.id+1] {
				if to := d.targets[c.next]; low[to] == unseen {
					enter(to)
				} else {
					low[c.id] = min(low[c.id], low[to])
					c.next++
				}
				continue
			}
			if low[c.id] == c.depth {
				component := pending[c.depth-1:]
				for _, id := range component {
					low[id] = placed
				}
				members = append(members, component...)
				components = append(components, members[len(members)-len(component):])
				pending = pending[:c.depth-1]
			}
			calls = calls[:len(calls)-1]
		}
	}
	return components
}

func (d digraph[S]) isCycle(component []int32) bool {
	return len(component) > 1 || slices.Contains(d.from(component[0]), component[0])
}

// count returns the number of paths from a start to an id marked in ends. Such
// a path may pass other ends on its way.
func (d digraph[S]) count(ends []bool) (int, error) {
	// Holding sums at tooMany lets a cycle, the worse fault, be reported first.
	const tooMany = uint(math.MaxInt) + 1
	add := func(a, b uint) uint { return a + min(b, tooMany-a) }

	ways := make([]uint, len(d.states))
	for _, component := range d.strong() {
		var sum uint
		for _, id := range component {
			if ends[id] {
				sum = add(sum, 1)
			}
			for _, to := range d.from(id) {
				sum = add(sum, ways[to])
			}
		}
		if sum > 0 && d.isCycle(component) {
			return 0, fmt.Errorf("%w through %+v, so the paths are endless", ErrCycle, d.states[component[0]])
		}
		ways[component[0]] = sum
	}
	var total uint
	for _, n := range ways[:d.starts] {
		total = add(total, n)
	}
	if total == tooMany {
		return 0, fmt.Errorf("the number of paths is %w", ErrOverflow)
	}
	return int(total), nil
}

// cycle returns a state that lies on a cycle, if there is one.
func (d digraph[S]) cycle() (state S, ok bool) {
	for _, component := range d.strong() {
		if d.isCycle(component) {
			return d.states[component[0]], true
		}
	}
	return state, false
}
