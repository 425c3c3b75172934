package graph_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/graph"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/pathfinding"
)

// longest tries every path, and returns -1 if there is none.
func (s *sample) longest(from, to int, visited uint64) int {
	if from == to {
		return 0
	}
	best := -1
	for _, e := range s.arcs[from] {
		if visited := visited | 1<<from; visited&(1<<e.to) == 0 {
			if rest := s.longest(e.to, to, visited); rest >= 0 {
				best = max(best, e.cost+rest)
			}
		}
	}
	return best
}

func checkLongest(t rapid.TB, s *sample, from, to, want int) {
	path, err := s.Longest(from, to)
	if want < 0 && errors.Is(err, pathfinding.ErrNoPath) {
		return
	}
	if err != nil || path.Cost != want || path.States[0] != from || path.States[len(path.States)-1] != to {
		t.Fatalf("from %d to %d: got %v, %v; want a cost of %d for\n%s", from, to, path, err, want, s.DOT())
	}
	total := 0
	for i, node := range path.States[1:] {
		dearest := -1
		for _, e := range s.arcs[path.States[i]] {
			if e.to == node {
				dearest = max(dearest, e.cost)
			}
		}
		if total += dearest; dearest < 0 || slices.Contains(path.States[:i+1], node) {
			t.Fatalf("%v cannot go on to %d in\n%s", path, node, s.DOT())
		}
	}
	if total != want {
		t.Fatalf("the edges of %v cost %d in\n%s", path, total, s.DOT())
	}
}

func TestLongestAgreesWithEveryPath(t *testing.T) {
	checkSamples(t, 13, 2, func(t *rapid.T, s *sample) {
		for from := range 2 {
			for to := range min(s.size, 3) {
				checkLongest(t, s, from, to, s.longest(from, to, 0))
			}
		}
	})
}

// Two hubs with 20 nodes between them have a front too wide to sweep.
func TestLongestOnAWideGraph(t *testing.T) {
	s := newSample(22)
	for node := 2; node < s.size; node++ {
		s.add(edge{0, node, node * 7 % 11}, false)
		s.add(edge{1, node, node * 5 % 13}, false)
	}
	checkLongest(t, s, 0, 1, s.longest(0, 1, 0))
	checkLongest(t, s, 2, 3, s.longest(2, 3, 0))
}

// These have far too many paths to try. With an odd number of rows, one snakes
// from corner to corner through every node.
func TestLongestOnLargeLattices(t *testing.T) {
	lattice := func(width, height int, oneWay bool) *sample {
		s := newSample(width * height)
		for node := range s.size {
			if node%width > 0 {
				s.add(edge{node - 1, node, 1}, oneWay)
			}
			if node >= width {
				s.add(edge{node - width, node, 1}, oneWay)
			}
		}
		return s
	}
	checkLongest(t, lattice(6, 61, false), 0, 6*61-1, 6*61-1)
	checkLongest(t, lattice(9, 9, false), 0, 9*9-1, 9*9-1)
	checkLongest(t, lattice(50, 50, true), 0, 50*50-1, 2*49)
}

func TestJunctionsKeepTheLengthsOfPaths(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 10 {
			const tiles = "...........####X^>v<"
			m := graph.Maze{Cells: grid.New[byte](1+random.IntN(6), 1+random.IntN(5)), Walls: "#X", Arrows: random.IntN(2) == 0}
			for i := range m.Cells.Len() {
				m.Cells.Cells()[i] = tiles[random.IntN(len(tiles))]
			}
			whole, from, to := everyCell(m), random.IntN(m.Cells.Len()), random.IntN(m.Cells.Len())
			g := m.Junctions(m.Cells.Point(from), m.Cells.Point(to))

			want := whole.longest(from, to, 0)
			if got, err := g.Longest(m.Cells.Point(from), m.Cells.Point(to)); (err != nil) != (want < 0) || err == nil && got.Cost != want {
				t.Fatalf("got %v, %v; want %d from %d to %d in %+v", got, err, want, from, to, m)
			}
			var cells []int
			for _, p := range g.Nodes() {
				cells = append(cells, m.Cells.Index(p))
				open := slices.DeleteFunc(slices.Collect(m.Cells.Neighbors4(p)), func(q geom.Point) bool { return isWall(m, q) })
				if len(open) < 3 && m.Cells.Index(p) != from && m.Cells.Index(p) != to {
					t.Fatalf("%v is no junction of %+v", p, m)
				}
			}
			got, err := g.AllPairs(g.Nodes()...)
			if want := parse.Must(whole.AllPairs(cells...)); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("got %v, %v; want %v between %v in %+v", got, err, want, g.Nodes(), m)
			}
		}
	})
}

func isWall(m graph.Maze, p geom.Point) bool {
	return strings.IndexByte(m.Walls, m.Cells.AtOr(p, '#')) >= 0
}

func everyCell(m graph.Maze) *sample {
	s := newSample(m.Cells.Len())
	for p, c := range m.Cells.All() {
		for _, d := range geom.Directions() {
			if !isWall(m, p) && !isWall(m, p.Step(d)) && (!m.Arrows || c == '.' || c == d.Arrow()) {
				s.add(edge{m.Cells.Index(p), m.Cells.Index(p.Step(d)), 1}, true)
			}
		}
	}
	return s
}
