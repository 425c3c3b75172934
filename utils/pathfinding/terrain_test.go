package pathfinding_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func ExampleTerrain() {
	costs, _ := grid.ParseDigits("1111\n9921\n9911")
	routes, _ := pathfinding.Terrain{Costs: costs}.Shortest(geom.Pt(0, 0), costs.Last())
	fmt.Println(routes.Cost, routes.Path())

	routes, _ = pathfinding.Terrain{Costs: costs, MaxRun: 2}.Shortest(geom.Pt(0, 0), costs.Last())
	fmt.Println(routes.Cost, routes.Cells())
	// Output:
	// 5 [0,0 1,0 2,0 3,0 3,1 3,2]
	// 6 [0,0 1,0 2,0 2,1 3,1 2,2 3,2]
}

func ExampleTerrain_maze() {
	maze, _ := grid.Parse("S..\n.#.\n..E")
	costs := grid.Map(maze, func(c byte) int {
		if c == '#' {
			return pathfinding.Wall
		}
		return 1
	})
	routes, _ := pathfinding.Terrain{Costs: costs, TurnCost: 100}.Shortest(geom.Pt(0, 0), maze.Last(), geom.South)
	fmt.Println(routes.Cost, routes.Path())
	// Output: 104 [0,0 0,1 0,2 1,2 2,2]
}

// A trek is a search of a terrain, with its rules stated a step at a time.
type trek struct {
	pathfinding.Terrain
	from, to geom.Point
	facing   []geom.Direction
}

type walker struct {
	geom.Position
	run int // 0 before the first step
}

func drawTrek(t *rapid.T, width int) trek {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	const wall = pathfinding.Wall
	palette := rapid.SampledFrom([][]int{
		{1, 2, 3, 9}, {0, 0, 1, 5}, {1, 1, 1, 1, 1, wall}, {0, 0, 0, 1, wall}, {0}, {1}, {1, 70, 3000},
	}).Draw(t, "palette")
	k := trek{Terrain: pathfinding.Terrain{
		Costs:    grid.Map(grid.New[int](width, 1+random.IntN(6)), func(int) int { return palette[random.IntN(len(palette))] }),
		TurnCost: rapid.SampledFrom([]int{0, 0, 1, 1000}).Draw(t, "turn"),
	}}
	limits := [][2]int{{}, {1, 0}, {0, 1}, {1, 3}, {2, 0}, {3, 0}, {2, 2}, {2, 4}, {4, 10}}
	if width < 20 { // the general search has a state for each length of a run
		limits = append(limits, [2]int{0, math.MaxInt}, [2]int{math.MaxInt, 0})
	}
	runs := rapid.SampledFrom(limits).Draw(t, "runs")
	k.MinRun, k.MaxRun = runs[0], runs[1]
	k.from, k.to = k.Costs.Point(random.IntN(k.Costs.Len())), k.Costs.Point(random.IntN(k.Costs.Len()))
	for range random.IntN(3) {
		k.facing = append(k.facing, geom.Direction(random.IntN(4)))
	}
	return k
}

// step returns w after a step in direction d, if the rules allow one.
func (k trek) step(w walker, d geom.Direction) (next walker, cost int, ok bool) {
	next = walker{geom.Position{At: w.At.Step(d), Facing: d}, 1}
	cost = k.Costs.AtOr(next.At, pathfinding.Wall)
	turns := []int{0, 1, 2, 1}[(d-w.Facing)%4]
	switch {
	case cost == pathfinding.Wall || k.Costs.At(w.At) == pathfinding.Wall:
		return next, 0, false
	case w.run > 0 && turns == 0 && k.MaxRun == 0 && w.run >= k.MinRun:
		next.run = w.run // no rule needs to count further
	case w.run > 0 && turns == 0:
		next.run = w.run + 1
	case w.run > 0 && (turns == 2 || w.run < k.MinRun):
		return next, 0, false
	}
	return next, cost + turns*k.TurnCost, k.MaxRun == 0 || next.run <= k.MaxRun
}

func (k trek) starts() (starts []walker) {
	for _, d := range geom.Directions() {
		if len(k.facing) == 0 || slices.Contains(k.facing, d) {
			starts = append(starts, walker{Position: geom.Position{At: k.from, Facing: d}})
		}
	}
	return starts
}

func (k trek) isGoal(w walker) bool {
	return w.At == k.to && (w.run == 0 || w.run >= k.MinRun) && k.Costs.At(k.to) != pathfinding.Wall
}

// general returns the least cost, or -1, and the cells whose costs from the
// start and to the goal add up to it.
func (k trek) general() (best int, cells []geom.Point) {
	type arrival struct {
		from walker
		cost int
	}
	arrivals := map[walker][]arrival{}
	forwards := pathfinding.Graph[walker]{Moves: func(w walker, to func(walker, int)) {
		for _, d := range geom.Directions() {
			if next, cost, ok := k.step(w, d); ok {
				arrivals[next] = append(arrivals[next], arrival{w, cost})
				to(next, cost)
			}
		}
	}}
	before := map[walker]int{}
	var goals []walker
	for w, cost := range forwards.Walk(k.starts()...) {
		if before[w] = cost; k.isGoal(w) {
			goals = append(goals, w)
		}
	}
	if len(goals) == 0 {
		return -1, nil
	}
	if best = before[goals[0]]; k.from == k.to {
		return best, []geom.Point{k.from}
	}
	backwards := pathfinding.Graph[walker]{Moves: func(w walker, to func(walker, int)) {
		for _, a := range arrivals[w] {
			to(a.from, a.cost)
		}
	}}
	onRoute := grid.New[bool](k.Costs.Width(), k.Costs.Height())
	for w, after := range backwards.Walk(goals...) {
		if before[w]+after == best {
			onRoute.Set(w.At, true)
		}
	}
	return best, onRoute.FindAll(true)
}

// price returns the cost of a path from the best start, or -1 if it breaks a rule.
func (k trek) price(path []geom.Point) int {
	var totals []int
	for _, w := range k.starts() {
		total := 0
		for i, p := range path[1:] {
			around := path[i].Neighbors4()
			d := slices.Index(around[:], p)
			next, cost, ok := k.step(w, geom.Direction(d))
			if d < 0 || !ok {
				return -1
			}
			w, total = next, total+cost
		}
		if path[0] != k.from || !k.isGoal(w) {
			return -1
		}
		totals = append(totals, total)
	}
	return slices.Min(totals)
}

func TestTerrainAgreesWithTheGeneralSearch(t *testing.T) {
	for _, widths := range [][]int{{1, 2}, {3}, {4}, {5}, {6}, {7, 12}, {63, 64, 65, 128, 129}} {
		t.Run(fmt.Sprint("widths ", widths), func(t *testing.T) {
			seeded.Check(t, func(t *rapid.T) {
				k := drawTrek(t, rapid.SampledFrom(widths).Draw(t, "width"))
				want, cells := k.general()
				routes, err := k.Shortest(k.from, k.to, k.facing...)
				if want < 0 && errors.Is(err, pathfinding.ErrNoPath) {
					return
				}
				if err != nil || routes.Cost != want {
					t.Fatalf("%+v: got %d, %v, want %d", k, routes.Cost, err, want)
				}
				if got := routes.Cells(); !slices.Equal(got, cells) {
					t.Fatalf("%+v: got the cells %v, want %v", k, got, cells)
				}
				if path := routes.Path(); k.price(path) != want {
					t.Fatalf("%+v: %v costs %d, want %d", k, path, k.price(path), want)
				}
			})
		})
	}
}

func TestTerrainRefusesWhatItCannotSearch(t *testing.T) {
	row := func(length, cost int) *grid.Grid[int] {
		return grid.Map(grid.New[int](length, 1), func(int) int { return cost })
	}
	const million = 1_000_000
	for _, c := range []struct {
		terrain pathfinding.Terrain
		to      int
		want    string
	}{
		{pathfinding.Terrain{}, 0, "no Costs"},
		{pathfinding.Terrain{Costs: row(2, 1)}, 2, "outside the 2x1 terrain"},
		{pathfinding.Terrain{Costs: row(2, 1), MinRun: 3, MaxRun: 2}, 1, "check MinRun and MaxRun"},
		{pathfinding.Terrain{Costs: row(2, 1), MaxRun: -1}, 1, "check MinRun and MaxRun"},
		{pathfinding.Terrain{Costs: row(2, -2)}, 1, "negative cost: -2, to enter 0,0"},
		{pathfinding.Terrain{Costs: row(2, 1), TurnCost: -1}, 1, "negative cost: -1, to turn"},
		{pathfinding.Terrain{Costs: row(2, math.MaxInt)}, 1, "use a Graph"},
		{pathfinding.Terrain{Costs: row(2, 1), TurnCost: math.MaxInt}, 1, "use a Graph"},
		{pathfinding.Terrain{Costs: row(9, million), MaxRun: 3}, 1, "use a Graph"},
		{pathfinding.Terrain{Costs: row(2200, million)}, 2199, "use a Graph"},
	} {
		if routes, err := c.terrain.Shortest(geom.Pt(0, 0), geom.Pt(c.to, 0)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %d, %v, want %s", routes.Cost, err, c.want)
		}
	}
}

// BenchmarkTerrain sets a Terrain beside a Graph of the same moves.
func BenchmarkTerrain(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	costs := grid.Map(grid.New[int](141, 141), func(int) int { return 1 + random.IntN(9) })
	graph := pathfinding.Graph[geom.Point]{Index: costs.Index, Size: costs.Len(), Moves: func(p geom.Point, to func(geom.Point, int)) {
		for q := range costs.Neighbors4(p) {
			to(q, costs.At(q))
		}
	}}
	b.Run("Graph", func(b *testing.B) {
		for b.Loop() {
			if _, err := graph.Shortest(func(p geom.Point) bool { return p == costs.Last() }, geom.Pt(0, 0)); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("Terrain", func(b *testing.B) {
		for b.Loop() {
			if _, err := (pathfinding.Terrain{Costs: costs}).Shortest(geom.Pt(0, 0), costs.Last()); err != nil {
				b.Fatal(err)
			}
		}
	})
}
