package pathfinding_test

import (
	"errors"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

type intGraph = pathfinding.Graph[int]

func equals(goal int) func(int) bool { return func(s int) bool { return s == goal } }

// chain has parallel moves from each of 0 to length-1 to the next number.
func chain(length int, costs ...int) intGraph {
	return intGraph{Moves: func(s int, to func(int, int)) {
		for _, cost := range costs {
			if s < length {
				to(s+1, cost)
			}
		}
	}}
}

func errorOf[T any](_ T, err error) error { return err }

func walkError(g intGraph, starts []int) (err error) {
	defer func() { err, _ = recover().(error) }()
	for range g.Walk(starts...) {
		continue
	}
	return nil
}

func TestEverySearchReportsAFault(t *testing.T) {
	indexed := func(size int, index func(int) int) intGraph {
		g := chain(5, 1)
		g.Index, g.Size = index, size
		return g
	}
	for _, c := range []struct {
		graph     intGraph
		starts    []int
		want      error
		message   string
		needsCost bool
	}{
		{chain(5, 1), nil, pathfinding.ErrNoStart, "no start", false},
		{intGraph{}, []int{0}, nil, "neither Moves nor Steps", false},
		{indexed(0, func(s int) int { return s }), []int{0}, pathfinding.ErrBadIndex, "needs a Size", false},
		{indexed(-1, func(s int) int { return s }), []int{0}, pathfinding.ErrBadIndex, "needs a Size", false},
		{indexed(5, func(s int) int { return s }), []int{0}, pathfinding.ErrBadIndex, "gives 5 for 5, but Size is 5", false},
		{indexed(9, func(s int) int { return s - 1 }), []int{0}, pathfinding.ErrBadIndex, "gives -1 for 0", false},
		{indexed(9, func(s int) int { return s % 4 }), []int{0}, pathfinding.ErrBadIndex, "gives 0 for both 0 and 4", false},
		{indexed(9, func(int) int { return 0 }), []int{5, 0}, pathfinding.ErrBadIndex, "both 5 and 0", false},
		{chain(5, 1, -2), []int{0}, pathfinding.ErrNegativeCost, "-2, from 0 to 1", true},
		{chain(5, math.MaxInt), []int{0}, pathfinding.ErrOverflow, "cost of reaching 2 is too large", true},
	} {
		errs := map[string]error{
			"Shortest":    errorOf(c.graph.Shortest(equals(5), c.starts...)),
			"AllShortest": errorOf(pathfinding.AllShortest(c.graph, equals(5), c.starts...)),
			"Distances":   errorOf(c.graph.Distances(c.starts...)),
			"Walk":        walkError(c.graph, c.starts),
		}
		if !c.needsCost {
			errs["Topological"] = errorOf(pathfinding.Topological(c.graph, c.starts...))
			errs["CountPaths"] = errorOf(pathfinding.CountPaths(c.graph, equals(5), c.starts...))
			errs["Components"] = errorOf(pathfinding.Components(c.graph, c.starts...))
			errs["StrongComponents"] = errorOf(pathfinding.StrongComponents(c.graph, c.starts...))
		}
		for name, err := range errs {
			if err == nil || c.want != nil && !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.message) {
				t.Errorf("%s: got %v, want %q", name, err, c.message)
			}
		}
	}
}

func TestCountsOverflowOnlyPastTheLargestInt(t *testing.T) {
	// A start at k adds 2^(length-k) paths.
	const length = bits.UintSize - 1
	g := chain(length, 1, 1)
	var starts []int
	for s := range length {
		starts = append(starts, s+1)
	}
	if got, err := pathfinding.CountPaths(g, equals(length), starts...); got != math.MaxInt || err != nil {
		t.Errorf("got %d, %v; want the largest int", got, err)
	}
	for _, length := range []int{length, length + 1, 500} {
		g := chain(length, 1, 1)
		if got, err := pathfinding.CountPaths(g, equals(length), 0); !errors.Is(err, pathfinding.ErrOverflow) {
			t.Errorf("CountPaths: got %d, %v; want an overflow", got, err)
		}
		paths, err := pathfinding.AllShortest(g, equals(length), 0)
		if got, countErr := paths.Count(); err != nil || !errors.Is(countErr, pathfinding.ErrOverflow) {
			t.Errorf("Count: got %d, %v, %v; want an overflow", got, err, countErr)
		}
		// Only a lazy sequence gets as far as the first of so many.
		for path := range paths.All() {
			if len(path.States) != length+1 {
				t.Errorf("got %d states, want %d", len(path.States), length+1)
			}
			break
		}
	}
}

func TestWalkAsksOnlyForTheMovesItNeeds(t *testing.T) {
	asked := 0
	walk := intGraph{Steps: func(s int, to func(int)) { asked++; to(s + 1) }}.Walk(0)
	for range 2 {
		for s := range walk {
			if s == 3 {
				break
			}
		}
	}
	if asked != 6 {
		t.Errorf("two walks of three steps asked for moves %d times", asked)
	}
}

// field is a square whose moves cost from 1 to most, in no clear pattern.
func field(side, most int) pathfinding.Graph[geom.Point] {
	return pathfinding.Graph[geom.Point]{
		Moves: func(p geom.Point, to func(geom.Point, int)) {
			for _, q := range p.Neighbors4() {
				if uint(q.X) < uint(side) && uint(q.Y) < uint(side) {
					hash := uint32(q.Y*side+q.X) * 2654435761
					to(q, 1+int((hash^hash>>15)*2246822519>>8)%most)
				}
			}
		},
		Index: func(p geom.Point) int { return p.Y*side + p.X },
		Size:  side * side,
	}
}

func cross(tb testing.TB, g pathfinding.Graph[geom.Point], side int) int {
	path, err := g.Shortest(func(p geom.Point) bool { return p == geom.Pt(side-1, side-1) }, geom.Point{})
	if err != nil {
		tb.Fatal(err)
	}
	return path.Cost
}

func TestShortestDoesNotAllocateForEachState(t *testing.T) {
	const side = 150
	for name, indexed := range map[string]pathfinding.Graph[geom.Point]{
		"small costs": field(side, 9),
		"large costs": field(side, 100_000),
		"steps":       pathfinding.OnGrid(grid.New[int](side, side), func(_, _ int) bool { return true }),
	} {
		hashed := indexed
		hashed.Index = nil
		want := cross(t, indexed, side)
		for _, g := range []pathfinding.Graph[geom.Point]{indexed, hashed} {
			got := 0
			if n := testing.AllocsPerRun(1, func() { got = cross(t, g, side) }); n > 100 || got != want {
				t.Errorf("%s, index %t: got %d with %v allocations for %d states, want %d", name, g.Index != nil, got, n, side*side, want)
			}
		}
	}
}

func TestStatesAreTheSameExactlyWhenEqual(t *testing.T) {
	type mixed struct {
		flag bool
		name string
	}
	first, second := new(int), new(int)
	distinct := []any{nil, 1, int8(1), "1", 0.0, [2]int{1, 2}, mixed{true, "ab"}, mixed{false, "ab"}, first, second}
	repeats := []any{math.Copysign(0, -1), mixed{true, strings.ToLower("AB")}, [2]int{1, 2}, first}
	g := pathfinding.Graph[any]{Steps: func(_ any, to func(any)) {
		for _, next := range slices.Concat(distinct, repeats) {
			to(next)
		}
	}}
	var got []any
	for state := range g.Walk(distinct[0]) {
		got = append(got, state)
	}
	if !slices.Equal(got, distinct) {
		t.Errorf("got %v, want %v", got, distinct)
	}
}

func TestFaultsAreDistinct(t *testing.T) {
	kinds := []error{pathfinding.ErrNoStart, pathfinding.ErrNoPath, pathfinding.ErrNegativeCost, pathfinding.ErrOverflow}
	for i, err := range []error{
		errorOf(chain(5, 1).Shortest(equals(5))),
		errorOf(chain(5, 1).Shortest(equals(6), 0)),
		errorOf(chain(5, -1).Shortest(equals(5), 0)),
		errorOf(chain(5, math.MaxInt).Shortest(equals(5), 0)),
	} {
		for j, kind := range kinds {
			if errors.Is(err, kind) != (i == j) {
				t.Errorf("errors.Is(%v, %v) = %t", err, kind, i != j)
			}
		}
	}
}

func TestAnInconsistentHeuristicDoesNotMultiplyTheWork(t *testing.T) {
	const side = 40
	g := field(side, 9)
	want, moves, expanded := cross(t, g, side), g.Moves, 0
	g.Moves = func(p geom.Point, to func(geom.Point, int)) { expanded++; moves(p, to) }
	g.Heuristic = func(p geom.Point) int {
		if p == (geom.Point{}) {
			return want
		}
		return 0
	}
	if got := cross(t, g, side); got != want || expanded > side*side {
		t.Errorf("got %d after %d expansions, want %d after at most %d", got, expanded, want, side*side)
	}
}

func BenchmarkShortest(b *testing.B) {
	const side = 200
	unindexed := field(side, 9)
	unindexed.Index = nil
	for _, c := range []struct {
		name  string
		graph pathfinding.Graph[geom.Point]
	}{{"small costs", field(side, 9)}, {"large costs", field(side, 100_000)}, {"no index", unindexed}} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				cross(b, c.graph, side)
			}
		})
	}
}
