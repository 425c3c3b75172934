package pathfinding

import (
	"slices"

	"github.com/aoc/aoc/utils/set"
)

// Components divides the states that starts lead to into groups joined by
// moves, whichever way those point. The groups are in the order of their first
// starts, and each begins with that start.
func Components[S comparable](g Graph[S], starts ...S) ([][]S, error) {
	d, states, err := explore(g, starts, nil)
	if err != nil {
		return nil, err
	}
	return groupsOf(states, d.weak()), nil
}

// weak returns the groups of [Components].
func (d digraph) weak() [][]int32 {
	var ids set.UnionFind[int32]
	for id := range int32(d.starts) {
		ids.Add(id)
	}
	for id := range int32(d.len()) {
		for _, to := range d.from(id) {
			ids.Join(id, to)
		}
	}
	return ids.Groups()
}

// StrongComponents divides the states that starts lead to into groups within
// which every state leads to every other. A group comes before all those that
// it has a move to.
func StrongComponents[S comparable](g Graph[S], starts ...S) ([][]S, error) {
	d, states, err := explore(g, starts, nil)
	if err != nil {
		return nil, err
	}
	components := d.strong()
	slices.Reverse(components)
	return groupsOf(states, components), nil
}

func groupsOf[S any](states paged[S], ids [][]int32) (groups [][]S) {
	for _, group := range ids {
		groups = append(groups, statesOf(states, group))
	}
	return groups
}
