package graph_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/combin"
	"github.com/aoc/aoc/utils/graph"
	"github.com/aoc/aoc/utils/pathfinding"
)

// A sample is a random graph on the nodes 0 to size-1, with plain tables of it.
type sample struct {
	*graph.Graph[int]
	size  int
	edges []edge
	arcs  [][]edge // from each node
}

type edge struct{ from, to, cost int }

func newSample(size int) *sample {
	s := &sample{Graph: graph.New[int](), size: size, arcs: make([][]edge, size)}
	for node := range size {
		s.Add(node)
	}
	return s
}

func (s *sample) add(e edge, oneWay bool) {
	s.edges, s.arcs[e.from] = append(s.edges, e), append(s.arcs[e.from], e)
	if oneWay {
		s.OneWayCost(e.from, e.to, e.cost)
		return
	}
	if s.LinkCost(e.from, e.to, e.cost); e.from != e.to {
		s.arcs[e.to] = append(s.arcs[e.to], edge{e.to, e.from, e.cost})
	}
}

// checkSamples tries graphs with loops, repeated edges and edges of no cost.
func checkSamples(t *testing.T, maxSize, maxDegree int, property func(*rapid.T, *sample)) {
	t.Helper()
	seeded.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 10 {
			s := newSample(2 + random.IntN(maxSize-1))
			oneWayIn4, costs := []int{0, 0, 1, 4}[random.IntN(4)], []int{2, 10, 1000}[random.IntN(3)]
			for range random.IntN(s.size*maxDegree + 1) {
				s.add(edge{random.IntN(s.size), random.IntN(s.size), random.IntN(costs)}, random.IntN(4) < oneWayIn4)
			}
			property(t, s)
		}
	})
}

func (s *sample) isClique(nodes []int) bool {
	for a, b := range combin.Pairs(nodes) {
		if !slices.ContainsFunc(s.edges, func(e edge) bool { return e.from == a && e.to == b || e.from == b && e.to == a }) {
			return false
		}
	}
	return true
}

func TestDistancesAgreeWithFloydWarshall(t *testing.T) {
	checkSamples(t, 10, 2, func(t *rapid.T, s *sample) {
		want := make([][]int, s.size)
		for from := range want {
			want[from] = slices.Repeat([]int{graph.Unreachable}, s.size)
			want[from][from] = 0
			for _, e := range s.arcs[from] {
				want[from][e.to] = min(want[from][e.to], e.cost)
			}
		}
		for via := range want {
			for _, row := range want {
				for to := range row {
					row[to] = min(row[to], row[via]+want[via][to])
				}
			}
		}
		if got, err := s.AllPairs(s.Nodes()...); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %v, %v; want %v for\n%s", got, err, want, s.DOT())
		}
		got, err := graph.Search(s.Graph).Distances(0)
		for to, cost := range want[0] {
			if n, ok := got[to]; err != nil || ok != (cost != graph.Unreachable) || ok && n != cost {
				t.Fatalf("a search got %v, %v; want %v for\n%s", got, err, want[0], s.DOT())
			}
		}
	})
}

func TestCliquesAgreeWithEverySubset(t *testing.T) {
	checkSamples(t, 8, 6, func(t *rapid.T, s *sample) {
		largest := 0
		for size := range s.size + 2 {
			var got, want [][]int
			for nodes := range combin.Combinations(s.Nodes(), size) {
				if s.isClique(nodes) {
					want, largest = append(want, slices.Clone(nodes)), size
				}
			}
			for nodes := range s.Cliques(size) {
				got = append(got, slices.Clone(nodes))
			}
			if slices.SortFunc(got, slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("got %v, want %v for\n%s", got, want, s.DOT())
			}
		}
		if got := s.MaxClique(); len(got) != largest || !s.isClique(got) || !slices.IsSorted(got) {
			t.Fatalf("got %v, want a clique of %d for\n%s", got, largest, s.DOT())
		}
	})
}

// A clique has one node from each of the groups whose members are not linked.
func TestMaxCliqueOfMoreNodesThanAWordHasBits(t *testing.T) {
	const size, groups = 200, 70
	g := graph.New[int]()
	for a, b := range combin.Pairs(rand.New(rand.NewPCG(1, 2)).Perm(size)) {
		if a%groups != b%groups {
			g.Link(a, b)
		}
	}
	clique, met := g.MaxClique(), map[int]bool{}
	for _, node := range clique {
		met[node%groups] = true
	}
	if len(clique) != groups || len(met) != groups {
		t.Errorf("got %v, want a node from each of %d groups", clique, groups)
	}
}

func TestMinCutAgreesWithEverySubset(t *testing.T) {
	checkSamples(t, 9, 5, func(t *rapid.T, s *sample) {
		cutAround := func(side []int) (cost int, edges [][2]int) {
			for _, e := range s.edges {
				if slices.Contains(side, e.to) {
					e.from, e.to = e.to, e.from
				}
				if slices.Contains(side, e.from) && !slices.Contains(side, e.to) {
					cost, edges = cost+e.cost, append(edges, [2]int{e.from, e.to})
				}
			}
			return cost, edges
		}
		want := math.MaxInt
		for side := range combin.Subsets(s.Nodes()[1:]) {
			if cost, _ := cutAround(side); len(side) > 0 {
				want = min(want, cost)
			}
		}
		cut, err := s.MinCut()
		cost, edges := cutAround(cut.Sides[0])
		if err != nil || cut.Cost != want || cost != want || !slices.Equal(cut.Edges, edges) || cut.Sides[0][0] != 0 ||
			len(cut.Sides[1]) == 0 || !slices.Equal(slices.Sorted(slices.Values(slices.Concat(cut.Sides[:]...))), s.Nodes()) {
			t.Fatalf("got %v, %v; want a cost of %d for\n%s", cut, err, want, s.DOT())
		}
	})
}

func errorOf[T any](_ T, err error) error { return err }

func TestBadCostsAreErrors(t *testing.T) {
	for cost, want := range map[int]error{-1: pathfinding.ErrNegativeCost, math.MaxInt: pathfinding.ErrOverflow} {
		g := towns()
		g.LinkCost("ash", "yew", cost)
		for _, err := range []error{errorOf(g.AllPairs("ash")), errorOf(g.MinCut()), errorOf(g.Longest("ash", "oak"))} {
			if !errors.Is(err, want) {
				t.Errorf("a cost of %d: got %v, want %v", cost, err, want)
			}
		}
	}
}

func TestAMissingNodeIsNamed(t *testing.T) {
	var g graph.Graph[string]
	search := func() (err error) {
		defer func() { err, _ = recover().(error) }()
		return errorOf(graph.Search(&g).Distances("ivy"))
	}
	if g.Add("ash"); g.Contains("ivy") || !g.Contains("ash") || g.Len() != 1 {
		t.Errorf("got the nodes %v", g.Nodes())
	}
	for _, err := range []error{errorOf(g.AllPairs("ash", "ivy")), errorOf(g.Longest("ash", "ivy")), search()} {
		if err == nil || err.Error() != "the graph has no node ivy" {
			t.Errorf("got %v", err)
		}
	}
}
