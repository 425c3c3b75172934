package pathfinding

import (
	"fmt"

	"github.com/aoc/aoc/utils/queue"
)

// Topological returns the states that starts lead to, each before all those
// that it has a move to, or fails with [ErrCycle]. It ignores costs.
//
// Of the states that could come next it takes the earliest in starts, so giving
// every state as a start, sorted, gives the order that sorts first.
func Topological[S comparable](g Graph[S], starts ...S) ([]S, error) {
	d, states, err := explore(g, starts, nil)
	if err != nil {
		return nil, err
	}
	order, err := d.order()
	return statesOf(states, order), err
}

func (d digraph) order() ([]int32, error) {
	waiting := make([]int, d.len())
	for _, to := range d.targets {
		waiting[to]++
	}
	var ready queue.Priority[int32]
	for id := range d.starts {
		if waiting[id] == 0 {
			ready.Push(int32(id), id)
		}
	}
	order := make([]int32, 0, d.len())
	for ready.Len() > 0 {
		id, _ := ready.Pop()
		order = append(order, id)
		for _, to := range d.from(id) {
			if waiting[to]--; waiting[to] == 0 {
				ready.Push(to, int(to))
			}
		}
	}
	if len(order) < d.len() {
		name, _ := d.cycle()
		return nil, fmt.Errorf("%w through %s, so it has no order", ErrCycle, name)
	}
	return order, nil
}

// CountPaths returns the number of paths, of any cost, from any of starts to a
// state that isGoal accepts. That can be zero.
//
// It fails with [ErrCycle] if such a path can go round a cycle, and with
// [ErrOverflow] if the number does not fit an int.
func CountPaths[S comparable](g Graph[S], isGoal func(S) bool, starts ...S) (int, error) {
	var goals []bool
	d, _, err := explore(g, starts, func(state S) bool {
		goals = append(goals, isGoal(state))
		return goals[len(goals)-1]
	})
	if err != nil {
		return 0, err
	}
	return d.count(goals)
}
