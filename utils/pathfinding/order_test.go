package pathfinding_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

// visits returns the calls that a search makes, in order, and what it finds.
func visits(g pathfinding.Graph[geom.Point], goal geom.Point) (calls []geom.Point, path pathfinding.Path[geom.Point], err error) {
	asked := func(p geom.Point) { calls = append(calls, p.Scale(-1)) }
	if moves, steps := g.Moves, g.Steps; moves != nil {
		g.Moves = func(p geom.Point, to func(geom.Point, int)) { asked(p); moves(p, to) }
	} else {
		g.Steps = func(p geom.Point, to func(geom.Point)) { asked(p); steps(p, to) }
	}
	path, err = g.Shortest(func(p geom.Point) bool { calls = append(calls, p); return p == goal }, goal.Sub(geom.Pt(100, 100)))
	return calls, path, err
}

// A search with an index makes each move at once, and one without puts moves off.
func TestPuttingMovesOffChangesNoOrder(t *testing.T) {
	const side = 180
	goal := geom.Pt(side-1, side-1)
	recost := func(most int, cost func(int) int) pathfinding.Graph[geom.Point] {
		g := field(side, most)
		moves := g.Moves
		g.Moves = func(p geom.Point, to func(geom.Point, int)) { moves(p, func(q geom.Point, c int) { to(q, cost(c)) }) }
		return g
	}
	for name, indexed := range map[string]pathfinding.Graph[geom.Point]{
		"steps":          pathfinding.OnGrid(grid.New[int](side, side), func(_, _ int) bool { return true }),
		"small costs":    field(side, 9),
		"some free":      recost(9, func(c int) int { return c - 1 }),
		"near and far":   recost(6, func(c int) int { return 20 * c }),
		"a rare mistake": recost(20_000, func(c int) int { return min(c-2, 1+c%3) }),
	} {
		for kind, heuristic := range map[string]func(geom.Point) int{
			"none":         nil,
			"consistent":   func(p geom.Point) int { return goal.Y - p.Y },
			"inconsistent": func(p geom.Point) int { return p.Taxicab(goal) - p.X*p.Y%5 },
		} {
			indexed.Heuristic = heuristic
			hashed := indexed
			hashed.Index = nil
			want, wantPath, wantErr := visits(indexed, goal)
			got, path, err := visits(hashed, goal)
			if !slices.Equal(got, want) || !slices.Equal(path.States, wantPath.States) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
				t.Errorf("%s, heuristic %s: got %d calls, a cost of %d and %v; want %d, %d and %v",
					name, kind, len(got), path.Cost, err, len(want), wantPath.Cost, wantErr)
			}
		}
	}
}

func TestEveryKindOfFieldTellsStatesApart(t *testing.T) {
	type state struct {
		geom.Position
		_    int
		keys [1]uint16
		lit  bool
	}
	g := pathfinding.Graph[state]{Steps: func(s state, to func(state)) {
		to(state{Position: s.Right(), keys: s.keys, lit: s.lit})
		to(state{Position: s.Position, keys: [1]uint16{(s.keys[0] + 1) % 50}, lit: !s.lit})
		to(state{Position: s.Position, keys: s.keys, lit: !s.lit})
		s.At.X = (s.At.X - 1) % 30
		to(s)
	}}
	if got, err := g.Distances(state{}); len(got) != 4*50*2*30 || err != nil {
		t.Errorf("got %d states, %v", len(got), err)
	}
	visited := 0
	for range g.Walk(state{}) {
		visited++
	}
	if visited != 4*50*2*30 {
		t.Errorf("got %d visits", visited)
	}
}

func TestPathsLongerThanAPage(t *testing.T) {
	const length = 10_000
	paths, err := pathfinding.AllShortest(chain(length, 2, 3), equals(length), 0)
	all := slices.Collect(paths.All())
	if err != nil || len(all) != 1 || len(all[0].States) != length+1 || !slices.IsSorted(all[0].States) {
		t.Errorf("got %d paths, %v; want one from 0 to %d", len(all), err, length)
	}
}
