package pathfinding

import "slices"

// Components divides the states that starts lead to into groups joined by
// moves, whichever way those point. The groups are in the order of their first
// starts, and each begins with that start.
func (g Graph[S]) Components(starts ...S) ([][]S, error) {
	d, err := explore(g, starts, nil)
	if err != nil {
		return nil, err
	}
	// A union-find forest, in which a group's root is its least id.
	parent := make([]int32, len(d.states))
	for id := range parent {
		parent[id] = int32(id)
	}
	root := func(id int32) int32 {
		for ; parent[id] != id; id = parent[id] {
			parent[id] = parent[parent[id]]
		}
		return id
	}
	for id := range int32(len(parent)) {
		for _, to := range d.from(id) {
			a, b := root(id), root(to)
			parent[max(a, b)] = min(a, b)
		}
	}
	var groups [][]S
	groupOf := make([]int, d.starts)
	for id, state := range d.states {
		r := root(int32(id))
		if int(r) == id {
			groupOf[r] = len(groups)
			groups = append(groups, nil)
		}
		groups[groupOf[r]] = append(groups[groupOf[r]], state)
	}
	return groups, nil
}

// StrongComponents divides the states that starts lead to into groups within
// which every state leads to every other. A group comes before all those that
// it has a move to.
func (g Graph[S]) StrongComponents(starts ...S) ([][]S, error) {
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
