package pathfinding_test

import (
	"errors"
	"maps"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/pathfinding"
)

// checkNetworks tries several networks a case, as the faults sought are rare.
func checkNetworks(t *testing.T, maxSize int, property func(*rapid.T, network)) {
	t.Helper()
	seeded.Check(t, func(t *rapid.T) {
		for range 8 {
			property(t, drawNetwork(t, maxSize))
		}
	})
}

// failsRightly reports whether n has no cheapest path to give, and then checks
// the search's error.
func failsRightly(t *rapid.T, n network, err error) bool {
	best := n.toGoal(n.starts...)
	if fits(best) {
		return false
	}
	overflows := slices.ContainsFunc(bellmanFord(n.size, n.arcs, n.starts...), func(c *big.Int) bool { return c != nil && !fits(c) })
	want := pathfinding.ErrNoPath
	if overflows {
		want = pathfinding.ErrOverflow
	}
	// A heuristic can lead the search to a state by a dear way first.
	if misled := best == nil && n.graph.Heuristic != nil && errors.Is(err, pathfinding.ErrOverflow); !misled && !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
	return true
}

func TestShortestAgreesWithBellmanFord(t *testing.T) {
	checkNetworks(t, 24, func(t *rapid.T, n network) {
		path, err := n.graph.Shortest(n.isGoal, n.starts...)
		if failsRightly(t, n, err) {
			return
		}
		if want := n.toGoal(n.starts...); err != nil || int64(path.Cost) != want.Int64() {
			t.Fatalf("got %v, %v; want a cost of %v", path, err, want)
		}
		if !slices.Contains(n.starts, path.States[0]) || slices.IndexFunc(path.States, n.isGoal) != len(path.States)-1 {
			t.Fatalf("%v does not run from a start to its first goal", path)
		}
		var legs []arc
		for i, to := range path.States[1:] {
			for _, a := range n.arcs {
				if a.from == path.States[i] && a.to == to {
					legs = append(legs, arc{i, i + 1, a.cost})
				}
			}
		}
		if got := bellmanFord(len(path.States), legs, 0)[len(path.States)-1]; !fits(got) || got.Int64() != int64(path.Cost) {
			t.Fatalf("the moves of %v cost %v", path, got)
		}
	})
}

func TestWalkAgreesWithBellmanFord(t *testing.T) {
	checkNetworks(t, 24, func(t *rapid.T, n network) {
		got, err := n.graph.Distances(n.starts...)
		want := map[int]int{}
		for s, cost := range bellmanFord(n.size, n.arcs, n.starts...) {
			if fits(cost) {
				want[s] = int(cost.Int64())
			} else if cost != nil {
				if !errors.Is(err, pathfinding.ErrOverflow) {
					t.Fatalf("got %v, %v; want an overflow", got, err)
				}
				return
			}
		}
		if err != nil || !maps.Equal(got, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
		last := 0
		for s, cost := range n.graph.Walk(n.starts...) {
			if wanted, ok := want[s]; !ok || cost != wanted || cost < last {
				t.Fatalf("got %d at %d after %d, with %v to come", s, cost, last, want)
			}
			delete(want, s)
			last = cost
		}
		if len(want) > 0 {
			t.Fatalf("missed %v", want)
		}
	})
}

func TestAllShortestAgreesWithEnumeration(t *testing.T) {
	checkNetworks(t, 12, func(t *rapid.T, n network) {
		paths, err := pathfinding.AllShortest(n.graph, n.isGoal, n.starts...)
		if failsRightly(t, n, err) {
			return
		}
		best, costs := n.toGoal(n.starts...), bellmanFord(n.size, n.arcs, n.starts...)
		tight := slices.DeleteFunc(slices.Clone(n.arcs), func(a arc) bool {
			return costs[a.from] == nil || new(big.Int).Sub(costs[a.to], costs[a.from]).Cmp(big.NewInt(int64(a.cost))) != 0
		})
		want, endless := n.enumerate(tight, func(s int) bool { return n.isGoal(s) && costs[s].Cmp(best) == 0 })
		if endless {
			if !errors.Is(err, pathfinding.ErrCycle) {
				t.Fatalf("got error %v, want a cycle", err)
			}
			return
		}
		if err != nil || int64(paths.Cost) != best.Int64() {
			t.Fatalf("got %d, %v; want %v", paths.Cost, err, best)
		}
		if count, err := paths.Count(); err != nil || count != len(want) {
			t.Fatalf("got %d, %v; want %d paths", count, err, len(want))
		}
		if got := slices.Sorted(slices.Values(paths.States())); !slices.Equal(got, n.reached(nil, slices.Concat(want...)...)) {
			t.Fatalf("got states %v, want those of %v", got, want)
		}
		var got [][]int
		for path := range paths.All() {
			if path.Cost != paths.Cost {
				t.Fatalf("got %v, want a cost of %d", path, paths.Cost)
			}
			got = append(got, path.States)
		}
		slices.SortFunc(got, slices.Compare)
		slices.SortFunc(want, slices.Compare)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestCountPathsAgreesWithEnumeration(t *testing.T) {
	checkNetworks(t, 9, func(t *rapid.T, n network) {
		got, err := pathfinding.CountPaths(n.graph, n.isGoal, n.starts...)
		want, endless := n.enumerate(n.arcs, n.isGoal)
		if endless != errors.Is(err, pathfinding.ErrCycle) || !endless && (err != nil || got != len(want)) {
			t.Fatalf("got %d, %v; want %d paths, endless %t", got, err, len(want), endless)
		}
	})
}

func TestTopologicalTakesTheEarliestReadyStart(t *testing.T) {
	checkNetworks(t, 12, func(t *rapid.T, n network) {
		starts := rapid.Permutation(n.reached(n.arcs, n.starts...)).Draw(t, "order")
		var want []int
		for left := slices.Clone(starts); ; {
			i := slices.IndexFunc(left, func(s int) bool {
				return !slices.ContainsFunc(n.arcs, func(a arc) bool { return a.to == s && slices.Contains(left, a.from) })
			})
			if i < 0 {
				break
			}
			want, left = append(want, left[i]), slices.Delete(left, i, i+1)
		}
		got, err := pathfinding.Topological(n.graph, starts...)
		if cyclic := len(want) < len(starts); cyclic != errors.Is(err, pathfinding.ErrCycle) || !cyclic && !slices.Equal(got, want) {
			t.Fatalf("got %v, %v; want %v, cyclic %t", got, err, want, cyclic)
		}
	})
}

// groupNumbers checks that groups hold each reachable state once, and says
// which group each is in.
func groupNumbers(t *rapid.T, n network, groups [][]int, err error) map[int]int {
	want := n.reached(n.arcs, n.starts...)
	if err != nil || !slices.Equal(slices.Sorted(slices.Values(slices.Concat(groups...))), want) {
		t.Fatalf("got %v, %v; want groups of %v", groups, err, want)
	}
	numbers := map[int]int{}
	for i, group := range groups {
		for _, s := range group {
			numbers[s] = i
		}
	}
	return numbers
}

func TestComponentsAgreeWithReachability(t *testing.T) {
	checkNetworks(t, 16, func(t *rapid.T, n network) {
		groups, err := pathfinding.Components(n.graph, n.starts...)
		numbers := groupNumbers(t, n, groups, err)
		var bothWays []arc
		for _, a := range n.arcs {
			if _, ok := numbers[a.from]; ok {
				bothWays = append(bothWays, a, arc{a.to, a.from, a.cost})
			}
		}
		for i, group := range groups {
			first := n.starts[slices.IndexFunc(n.starts, func(s int) bool { return numbers[s] >= i })]
			if want := n.reached(bothWays, first); group[0] != first || !slices.Equal(slices.Sorted(slices.Values(group)), want) {
				t.Fatalf("group %d is %v, want %v with %d first", i, group, want, first)
			}
		}
	})
}

func TestStrongComponentsAgreeWithReachability(t *testing.T) {
	checkNetworks(t, 12, func(t *rapid.T, n network) {
		groups, err := pathfinding.StrongComponents(n.graph, n.starts...)
		numbers := groupNumbers(t, n, groups, err)
		for _, s := range slices.Concat(groups...) {
			reached := n.reached(n.arcs, s)
			for _, other := range slices.Concat(groups...) {
				leads := slices.Contains(reached, other)
				if numbers[other] == numbers[s] && !leads || numbers[other] < numbers[s] && leads {
					t.Fatalf("got %v, but %d leads to %v", groups, s, reached)
				}
			}
		}
	})
}

func TestARandomIndexIsCaughtOrHarmless(t *testing.T) {
	checkNetworks(t, 8, func(t *rapid.T, n network) {
		want, wantErr := n.graph.Shortest(n.isGoal, n.starts...)
		numbers := rapid.SliceOfN(rapid.IntRange(-1, 30), n.size, n.size).Draw(t, "numbers")
		n.graph.Index, n.graph.Size = func(s int) int { return numbers[s] }, 30
		got, err := n.graph.Shortest(n.isGoal, n.starts...)
		if !errors.Is(err, pathfinding.ErrBadIndex) && ((err == nil) != (wantErr == nil) || !slices.Equal(got.States, want.States)) {
			t.Fatalf("got %v, %v; want %v, %v", got, err, want, wantErr)
		}
	})
}
