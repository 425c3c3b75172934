package pathfinding

import (
	"fmt"
	"iter"
	"slices"
)

// Paths holds all the cheapest paths of a search, however many, in the space of
// the moves that they use.
type Paths[S comparable] struct {
	Cost int

	back    digraph[S] // the moves of the paths in reverse, starting at the goals
	isStart []bool     // by id in back
}

// AllShortest returns every cheapest path from any of starts to a state that
// isGoal accepts.
//
// It fails as [Graph.Shortest] does, and with [ErrCycle] if a cheapest path can
// go round a cycle that costs nothing, which would make the paths endless.
func AllShortest[S comparable](g Graph[S], isGoal func(S) bool, starts ...S) (Paths[S], error) {
	s := newSearch(g, starts)
	distinctStarts := int32(len(s.nodes))
	best := record(s)
	var goals []int32
	for id := s.next(); id != none; id = s.next() {
		if isGoal(s.nodes[id].state) {
			goals = append(goals, id)
			s.limit = s.nodes[id].cost
		} else {
			s.expand(id)
		}
	}
	if s.err != nil {
		return Paths[S]{}, s.err
	}
	if len(goals) == 0 {
		return Paths[S]{}, ErrNoPath
	}

	reversed := Graph[int32]{Steps: best.into, Index: func(id int32) int { return int(id) }, Size: len(s.nodes)}
	ids, err := explore(reversed, goals, nil)
	if err != nil {
		return Paths[S]{}, err
	}
	paths := Paths[S]{Cost: int(s.limit), back: digraph[S]{starts: ids.starts, first: ids.first, targets: ids.targets}}
	for _, id := range ids.states {
		paths.back.states = append(paths.back.states, s.nodes[id].state)
		paths.isStart = append(paths.isStart, id < distinctStarts)
	}
	if state, ok := paths.back.cycle(); ok {
		return Paths[S]{}, fmt.Errorf("%w of no cost through %+v, so the cheapest paths are endless", ErrCycle, state)
	}
	return paths, nil
}

// Count returns the number of paths, or [ErrOverflow].
func (p Paths[S]) Count() (int, error) { return p.back.count(p.isStart) }

// States returns each state that is on any of the paths, once, in a new slice.
func (p Paths[S]) States() []S { return slices.Clone(p.back.states) }

// All yields each path, in a slice of its own, finding it only when asked.
func (p Paths[S]) All() iter.Seq[Path[S]] {
	return func(yield func(Path[S]) bool) {
		type visit struct {
			id    int32
			depth int
		}
		var (
			todo  []visit
			trail []int32 // from a goal backwards
		)
		for goal := range int32(p.back.starts) {
			todo = append(todo, visit{goal, 0})
		}
		for len(todo) > 0 {
			v := todo[len(todo)-1]
			todo, trail = todo[:len(todo)-1], append(trail[:v.depth], v.id)
			if p.isStart[v.id] {
				states := p.back.statesOf(trail)
				slices.Reverse(states)
				if !yield(Path[S]{p.Cost, states}) {
					return
				}
			}
			for _, id := range p.back.from(v.id) {
				todo = append(todo, visit{id, v.depth + 1})
			}
		}
	}
}

// arrivals lists, for each node of a search, the moves that reach it at its
// least cost so far.
type arrivals struct {
	lists []arrivalList // by id
	links []link        // links[0] is unused, so that 0 ends a list
}

type arrivalList struct {
	cost uint
	top  int32
}

// record has s note its arrivals from now on.
func record[S comparable](s *search[S]) *arrivals {
	a := &arrivals{lists: make([]arrivalList, len(s.nodes)), links: make([]link, 1)}
	s.move = func(next S, cost int) {
		id, total := s.id(next), s.base+uint(cost)
		if s.reach(id, cost); s.err != nil || total > s.nodes[id].cost {
			return
		}
		for int(id) >= len(a.lists) {
			a.lists = append(a.lists, arrivalList{})
		}
		if a.lists[id].cost != total {
			a.lists[id] = arrivalList{cost: total}
		}
		a.links = append(a.links, link{s.from, a.lists[id].top})
		a.lists[id].top = int32(len(a.links) - 1)
	}
	s.step = func(next S) { s.move(next, 1) }
	return a
}

func (a *arrivals) into(id int32, from func(int32)) {
	for at := a.lists[id].top; at != 0; at = a.links[at].next {
		from(a.links[at].id)
	}
}
