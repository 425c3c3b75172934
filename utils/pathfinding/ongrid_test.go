package pathfinding_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func ExampleOnGrid() {
	maze, _ := grid.Parse("S.#.\n#...\n..#E")
	graph := pathfinding.OnGrid(maze, func(_, to byte) bool { return to != '#' })
	path, err := graph.Shortest(func(p geom.Point) bool { return maze.At(p) == 'E' }, maze.FindAll('S')...)
	fmt.Println(path.Cost, path.States, err)
	// Output: 5 [0,0 1,0 1,1 2,1 3,1 3,2] <nil>
}

func TestOnGridStepsToTheAllowedNeighbors(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g := grid.New[int](rapid.IntRange(1, 5).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height"))
		graph := pathfinding.OnGrid(g, func(from, to int) bool { return from <= to })
		copy(g.Cells(), rapid.SliceOfN(rapid.IntRange(0, 2), g.Len(), g.Len()).Draw(t, "cells"))
		for p, cell := range g.All() {
			var got []geom.Point
			graph.Steps(p, func(q geom.Point) { got = append(got, q) })
			want := slices.DeleteFunc(slices.Collect(g.Neighbors4(p)), func(q geom.Point) bool { return cell > g.At(q) })
			if !slices.Equal(got, want) {
				t.Fatalf("from %v: got %v, want %v", p, got, want)
			}
		}
		if _, err := graph.Distances(geom.Pt(g.Width(), 0)); !errors.Is(err, pathfinding.ErrBadIndex) {
			t.Fatalf("from outside: got %v", err)
		}
	})
}
