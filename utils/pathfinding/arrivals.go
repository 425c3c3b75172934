package pathfinding

import (
	"fmt"
	"slices"
)

// arrivals lists, for each node of a search, the moves that reach it at its
// least cost so far.
type arrivals struct {
	search *search
	starts int32         // how many of the first ids are starts
	lists  []arrivalList // by id
	links  []link        // links[0] is unused, so that 0 ends a list
}

type arrivalList struct {
	cost uint
	top  int32
}

// newArrivals is for a search that holds only its starts.
func newArrivals(s *search) *arrivals {
	return &arrivals{s, s.count, make([]arrivalList, s.count), make([]link, 1)}
}

// reach is [search.reach], and notes the move if it is among the cheapest.
func (a *arrivals) reach(id int32, cost int) {
	s, total := a.search, a.search.base+uint(cost)
	if s.reach(id, cost); s.err != nil || total > s.nodes.at(id).cost {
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

// trace follows the arrivals back from the goals of a search that has ended. For
// each id in the result it gives the id in the search, and whether it is a start.
func (a *arrivals) trace(goals []int32) (back digraph, ids []int32, isStart []bool, err error) {
	if a.search.err != nil || len(goals) == 0 {
		return back, nil, nil, a.search.failure()
	}
	reversed := Graph[int32]{Steps: a.into, Index: func(id int32) int { return int(id) }, Size: int(a.search.count)}
	back, pages, err := explore(reversed, goals, nil)
	if err != nil {
		return back, nil, nil, err
	}
	ids = slices.Concat(pages...)[:back.len()]
	back.name = func(id int32) string { return a.search.name(ids[id]) }
	if name, ok := back.cycle(); ok {
		err = fmt.Errorf("%w of no cost through %s, so the cheapest paths are endless", ErrCycle, name)
	}
	back.name = nil // it would keep the whole search alive, and only a cycle needs it
	for _, id := range ids {
		isStart = append(isStart, id < a.starts)
	}
	return back, ids, isStart, err
}

func (a *arrivals) into(id int32, from func(int32)) {
	for at := a.lists[id].top; at != 0; at = a.links[at].next {
		from(a.links[at].id)
	}
}
