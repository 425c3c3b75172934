// Package pathfinding searches graphs whose states are any comparable type.
//
// A [Graph] is a function that lists the moves from a state, so it is never
// written out, and a search sees only what its starts lead to:
//
//   - [Graph.Shortest] finds a cheapest path, and [AllShortest] all of them.
//   - [Graph.Walk] and [Graph.Distances] give the cost of reaching every state.
//   - [Topological] and [CountPaths] are for graphs without cycles.
//   - [Components] and [StrongComponents] group the states.
//
// Shortest, AllShortest and Walk also work on infinite graphs. Results depend on
// the order of the starts and moves, but never on chance.
//
// Go compiles every method of a generic type into each package that uses the
// type, on every edit, so all but the everyday searches are functions.
//
// [OnGrid] makes the Graph of a maze or a height map. Three kinds of grid have
// faster searches of their own: a [Flood], which only counts steps, a [Terrain],
// whose cells have costs, and a [World], whose obstacles move.
package pathfinding

import "errors"

// The errors of a search, to be tested with [errors.Is].
var (
	ErrNoPath       = errors.New("no path reaches the goal")
	ErrNoStart      = errors.New("the search has no start")
	ErrNegativeCost = errors.New("a move has a negative cost")
	ErrOverflow     = errors.New("too large for an int")
	ErrBadIndex     = errors.New("the graph's Index is faulty")
	ErrCycle        = errors.New("the graph has a cycle")
)

var errNoMoves = errors.New("the graph has neither Moves nor Steps; set one of them")

// A Graph describes the moves between states. It needs Moves or Steps, and
// with both it has the moves of both. The other fields only make it faster.
//
// Every search takes any number of starts, ignores repeats among them, and fails
// with [ErrNoStart] if there is none. A path ends at the first goal it reaches.
// Two moves between the same two states make two paths.
//
// A Graph keeps nothing between searches, so they may nest or run at once.
type Graph[S comparable] struct {
	// Moves calls to for each move from a state, with its cost of zero or more.
	Moves func(from S, to func(next S, cost int))

	// Steps is Moves for moves that cost 1.
	Steps func(from S, to func(next S))

	// Heuristic estimates the cost from a state to the nearest goal, which turns
	// Dijkstra's search into A*. It must never overestimate, but need not be
	// consistent.
	Heuristic func(S) int

	// Index gives each state a number of its own from 0 to Size-1, so that a
	// search need not hash states. One that meets a number out of range, or two
	// states with one number, fails with [ErrBadIndex].
	Index func(S) int
	Size  int
}

// A Path is a way from a start to a goal.
type Path[S any] struct {
	Cost   int
	States []S // from the start to the goal, both included
}

// Shortest returns a cheapest path from any of starts to a state that isGoal
// accepts.
//
// It fails with [ErrNoPath] if there is none, with [ErrNegativeCost] on meeting
// such a move, and with [ErrOverflow] if only states whose cost does not fit an
// int are left. On an infinite graph with no path it never returns.
func (g Graph[S]) Shortest(isGoal func(S) bool, starts ...S) (Path[S], error) {
	s := newSpace(&g, starts)
	s.search.start(g.Moves == nil && g.Heuristic == nil)
	for id := advance(s); id != none; id = advance(s) {
		if isGoal(*s.states.at(id)) {
			return Path[S]{int(s.search.base), statesOf(s.states, s.search.pathTo(id))}, nil
		}
		expand(s, id)
	}
	return Path[S]{}, s.search.failure()
}
