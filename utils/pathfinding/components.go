package pathfinding

import (
	"slices"

	"github.com/aoc/aoc/utils/set"
)

// Components divides the states that starts lead to into groups joined by
// moves, whichever way those point. The groups are in the order of their first
// starts, and each begins with that start.
func Components[S comparable](g Graph[S], starts ...S) ([][]S, error) {
	d, err := explore(g, starts, nil)
	if err != nil {
		return nil, err
	}
	var ids set.UnionFind[int32]
	for id := range int32(d.starts) {
		ids.Add(id)
	}
	for id := range int32(len(d.states)) {
		for _, to := range d.from(id) {
			ids.Join(id, to)
		}
	}
	var groups [][]S
	for _, group := range ids.Groups() {
		groups = append(groups, d.statesOf(group))
	}
	return groups, nil
}

// StrongComponents divides the states that starts lead to into groups within
// which every state leads to every other. A group comes before all those that
// it has a move to.
func StrongComponents[S comparable](g Graph[S], starts ...S) ([][]S, error) {
	d, err := explore(g, starts, nil)
	if err != nil {
		return nil, err
	}
	var groups [][]S
	for _, component := range slices.Backward(d.strong()) {
		groups = append(groups, d.statesOf(component))
	}
	return groups, nil
}
