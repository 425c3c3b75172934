package pathfinding

import (
	"iter"
	"slices"
)

// Paths holds all the cheapest paths of a search, however many, in the space of
// the moves that they use.
type Paths[S comparable] struct {
	Cost int

	back    digraph // the moves of the paths in reverse, starting at the goals
	states  []S     // by id in back
	isStart []bool  // by id in back
}

// AllShortest returns every cheapest path from any of starts to a state that
// isGoal accepts.
//
// It fails as [Graph.Shortest] does, and with [ErrCycle] if a cheapest path can
// go round a cycle that costs nothing, which would make the paths endless.
func AllShortest[S comparable](g Graph[S], isGoal func(S) bool, starts ...S) (Paths[S], error) {
	s := newSpace(&g, starts)
	best := newArrivals(&s.search)
	s.move = func(next S, cost int) { best.reach(idOf(s, next), cost) }
	s.step = func(next S) { s.move(next, 1) }
	s.search.start(g.Moves == nil && g.Heuristic == nil)
	var goals []int32
	for id := advance(s); id != none; id = advance(s) {
		if isGoal(*s.states.at(id)) {
			goals, s.search.limit = append(goals, id), s.search.base
		} else {
			expand(s, id)
		}
	}
	back, ids, isStart, err := best.trace(goals)
	if err != nil {
		return Paths[S]{}, err
	}
	return Paths[S]{int(s.search.limit), back, statesOf(s.states, ids), isStart}, nil
}

// Count returns the number of paths, or [ErrOverflow].
func (p Paths[S]) Count() (int, error) { return p.back.count(p.isStart) }

// States returns each state that is on any of the paths, once, in a new slice.
func (p Paths[S]) States() []S { return slices.Clone(p.states) }

// All yields each path, in a slice of its own, finding it only when asked.
func (p Paths[S]) All() iter.Seq[Path[S]] {
	return func(yield func(Path[S]) bool) {
		states := paged[S](slices.Collect(slices.Chunk(p.states, pageSize)))
		p.back.trails(p.isStart, func(ids []int32) bool { return yield(Path[S]{p.Cost, statesOf(states, ids)}) })
	}
}
