package pathfinding_test

import (
	"math"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/utils/pathfinding"
)

type arc struct{ from, to, cost int }

// A network is a small random problem, with plain ways to solve it.
type network struct {
	size          int
	arcs          []arc
	starts, goals []int
	graph         pathfinding.Graph[int]
}

func drawNetwork(t *rapid.T, maxSize int) network {
	n := network{size: rapid.IntRange(1, maxSize).Draw(t, "size")}
	state := rapid.IntRange(0, n.size-1)
	cost := rapid.SampledFrom([]*rapid.Generator[int]{
		rapid.Just(1),
		rapid.IntRange(0, 2),
		rapid.IntRange(1, 3),
		rapid.IntRange(0, 200),
		rapid.SampledFrom([]int{0, 1, 62, 63, 64, 65, 128}),
		rapid.SampledFrom([]int{0, 1, math.MaxInt / 3, math.MaxInt / 2, math.MaxInt - 1, math.MaxInt}),
	}).Draw(t, "costs")
	acyclic := rapid.Bool().Draw(t, "acyclic")
	for range rapid.IntRange(n.size-1, 4*n.size).Draw(t, "arcs") {
		// Arcs to states near by make for long paths.
		from := state.Draw(t, "from")
		to := (from + n.size + rapid.SampledFrom([]int{1, 2, 1, -1, 3, 0, 7}).Draw(t, "jump")) % n.size
		if !acyclic || from < to {
			n.arcs = append(n.arcs, arc{from, to, cost.Draw(t, "cost")})
		}
	}
	n.starts = rapid.SliceOfN(state, 1, 3).Draw(t, "starts")
	n.goals = rapid.SliceOfN(rapid.IntRange(n.size/2, n.size), 1, 3).Draw(t, "goals")

	useSteps := rapid.Bool().Draw(t, "steps")
	isMove := func(a arc) bool { return !useSteps || a.cost != 1 }
	if useSteps {
		n.graph.Steps = func(from int, to func(int)) {
			for _, a := range n.arcs {
				if a.from == from && !isMove(a) {
					to(a.to)
				}
			}
		}
	}
	if !useSteps || slices.ContainsFunc(n.arcs, isMove) {
		n.graph.Moves = func(from int, to func(int, int)) {
			for _, a := range n.arcs {
				if a.from == from && isMove(a) {
					to(a.to, a.cost)
				}
			}
		}
	}
	if rapid.Bool().Draw(t, "index") {
		n.graph.Index, n.graph.Size = func(s int) int { return n.size - 1 - s }, n.size
	}
	if rapid.Bool().Draw(t, "heuristic") {
		// Admissible, but seldom consistent.
		estimates := make([]int, n.size)
		for s := range estimates {
			exact := math.MaxInt
			if best := n.toGoal(s); fits(best) {
				exact = int(best.Int64())
			}
			estimates[s] = rapid.SampledFrom([]int{exact, 0, exact / 2, -5}).Draw(t, "estimate")
		}
		n.graph.Heuristic = func(s int) int { return estimates[s] }
	}
	return n
}

func (n network) isGoal(s int) bool { return slices.Contains(n.goals, s) }

func fits(n *big.Int) bool { return n != nil && n.Cmp(big.NewInt(math.MaxInt)) <= 0 }

// bellmanFord returns the cost of reaching each state, or nil where none does.
func bellmanFord(size int, arcs []arc, starts ...int) []*big.Int {
	costs := make([]*big.Int, size)
	for _, s := range starts {
		costs[s] = new(big.Int)
	}
	for changed := true; changed; {
		changed = false
		for _, a := range arcs {
			if costs[a.from] == nil {
				continue
			}
			if sum := new(big.Int).Add(costs[a.from], big.NewInt(int64(a.cost))); costs[a.to] == nil || sum.Cmp(costs[a.to]) < 0 {
				costs[a.to], changed = sum, true
			}
		}
	}
	return costs
}

// toGoal returns the cost of the nearest goal, or nil.
func (n network) toGoal(starts ...int) (best *big.Int) {
	for s, cost := range bellmanFord(n.size, n.arcs, starts...) {
		if n.isGoal(s) && cost != nil && (best == nil || cost.Cmp(best) < 0) {
			best = cost
		}
	}
	return best
}

// reached returns the states that starts lead to along arcs, in order.
func (n network) reached(arcs []arc, starts ...int) (states []int) {
	for s, cost := range bellmanFord(n.size, arcs, starts...) {
		if cost != nil {
			states = append(states, s)
		}
	}
	return states
}

// enumerate lists the paths along arcs that end at their first goal, unless one
// of them can visit a state twice.
func (n network) enumerate(arcs []arc, isGoal func(int) bool) (paths [][]int, endless bool) {
	arcs = slices.DeleteFunc(slices.Clone(arcs), func(a arc) bool { return n.isGoal(a.from) })
	var extend func(path []int)
	extend = func(path []int) {
		last := path[len(path)-1]
		switch {
		case endless || !slices.ContainsFunc(n.reached(arcs, last), isGoal):
		case slices.Index(path, last) < len(path)-1:
			endless = true
		case isGoal(last):
			paths = append(paths, slices.Clone(path))
		default:
			for _, a := range arcs {
				if a.from == last {
					extend(append(path, a.to))
				}
			}
		}
	}
	for _, s := range n.reached(nil, n.starts...) {
		extend([]int{s})
	}
	return paths, endless
}
