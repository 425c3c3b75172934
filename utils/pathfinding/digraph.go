package pathfinding

import (
	"fmt"
	"math"
	"slices"
)

// A digraph is a finite graph written out, with ids for states and no costs.
type digraph struct {
	starts  int     // how many of the first ids are starts
	first   []int   // by id, and one more: where its moves begin in targets
	targets []int32 // where the moves lead
	name    func(id int32) string
}

// explore writes out all that starts lead to, and returns the states by id. It
// calls stop, unless nil, on each state in that order, and leaves out the moves
// of those it accepts.
func explore[S comparable](g Graph[S], starts []S, stop func(S) bool) (digraph, paged[S], error) {
	s := newSpace(&g, starts)
	d := digraph{starts: int(s.search.count), first: []int{0}, name: s.search.name}
	s.step = func(next S) { d.targets = append(d.targets, idOf(s, next)) }
	s.move = func(next S, _ int) { s.step(next) }
	for id := int32(0); id < s.search.count && s.search.err == nil; id++ {
		if stop == nil || !stop(*s.states.at(id)) {
			expand(s, id)
		}
		d.first = append(d.first, len(d.targets))
	}
	return d, s.states, s.search.err
}

func (d digraph) len() int { return len(d.first) - 1 }

func (d digraph) from(id int32) []int32 { return d.targets[d.first[id]:d.first[id+1]] }

// trails yields, last id first, each path from a start to an id marked in ends.
// It reuses the slice.
func (d digraph) trails(ends []bool, yield func([]int32) bool) {
	type visit struct {
		id    int32
		depth int
	}
	var (
		todo            []visit
		trail, reversed []int32
	)
	for start := range int32(d.starts) {
		todo = append(todo, visit{start, 0})
	}
	for len(todo) > 0 {
		v := todo[len(todo)-1]
		todo, trail = todo[:len(todo)-1], append(trail[:v.depth], v.id)
		if ends[v.id] {
			reversed = append(reversed[:0], trail...)
			if slices.Reverse(reversed); !yield(reversed) {
				return
			}
		}
		for _, id := range d.from(v.id) {
			todo = append(todo, visit{id, v.depth + 1})
		}
	}
}

// strong returns the strongly connected components, each after all those that
// it leads to. It is Tarjan's algorithm, with a stack in place of recursion.
func (d digraph) strong() [][]int32 {
	type call struct {
		id    int32
		depth int32 // the length of pending once id had joined it
		next  int   // the place in targets of the move to follow next
	}
	const unseen, placed = 0, math.MaxInt32
	var (
		components [][]int32
		calls      []call
		pending    []int32                     // seen, but not yet in a component
		low        = make([]int32, d.len())    // the least depth known to be in reach
		members    = make([]int32, 0, d.len()) // backs every component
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

func (d digraph) isCycle(component []int32) bool {
	return len(component) > 1 || slices.Contains(d.from(component[0]), component[0])
}

// count returns the number of paths from a start to an id marked in ends. Such
// a path may pass other ends on its way.
func (d digraph) count(ends []bool) (int, error) {
	// Holding sums at tooMany lets a cycle, the worse fault, be reported first.
	const tooMany = uint(math.MaxInt) + 1
	add := func(a, b uint) uint { return a + min(b, tooMany-a) }

	ways := make([]uint, d.len())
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
			return 0, fmt.Errorf("%w through %s, so the paths are endless", ErrCycle, d.name(component[0]))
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

// cycle names a state that lies on a cycle, if there is one.
func (d digraph) cycle() (name string, ok bool) {
	for _, component := range d.strong() {
		if d.isCycle(component) {
			return d.name(component[0]), true
		}
	}
	return "", false
}
