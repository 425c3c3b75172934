package grid_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func ExampleBits_Window() {
	tile := grid.BitsOf(parse.Must(grid.Parse("#..\n.#.")), '#')
	fmt.Println(tile.Window(geom.Pt(-1, 0), geom.Pt(7, 3)))
	// Output:
	// .#..#..
	// ..#..#.
	// .#..#..
}

func ExampleBits_Layers() {
	walls := grid.BitsOf(parse.Must(grid.Parse("...\n.#.\n..#")), '#')
	fmt.Println(walls.Layers(geom.Pt(0, 0), 99), walls.Layers(geom.Pt(0, 0), 1))
	// Output: [1 2 2 2] [1 2]
}

func drawWalls(t *rapid.T) *grid.Bits {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	walls := grid.NewBits(rapid.SampledFrom([]int{1, 5, 63, 64, 65, 128, 140}).Draw(t, "width"), 1+random.IntN(12))
	for range random.IntN(walls.Size().X*walls.Size().Y/2 + 1) {
		walls.Set(geom.Pt(random.IntN(walls.Size().X), random.IntN(walls.Size().Y)), true)
	}
	return walls
}

func TestWindowWrapsEachCell(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b := drawWalls(t)
		corner := geom.Pt(rapid.IntRange(-200, 200).Draw(t, "x"), rapid.IntRange(-20, 20).Draw(t, "y"))
		want := grid.NewBits(rapid.IntRange(0, 200).Draw(t, "across"), rapid.IntRange(0, 30).Draw(t, "down"))
		for p := range grid.New[bool](want.Size().X, want.Size().Y).All() {
			want.Set(p, b.At(p.Add(corner).Wrap(b.Size())))
		}
		if got := b.Window(corner, want.Size()); got.String() != want.String() || got.Count() != want.Count() {
			t.Fatalf("got\n%v\nwant\n%v", got, want)
		}
	})
}

func TestLayersAgreeWithASearch(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		walls, steps := drawWalls(t), rapid.SampledFrom([]int{0, 3, 70, math.MaxInt}).Draw(t, "steps")
		start := geom.Pt(rapid.Int().Draw(t, "x"), rapid.Int().Draw(t, "y")).Wrap(walls.Size())
		var want []int
		seen := map[geom.Point]bool{start: true}
		for layer := []geom.Point{start}; len(layer) > 0 && len(want) <= steps; {
			want = append(want, len(layer))
			var next []geom.Point
			for _, p := range layer {
				for _, q := range p.Neighbors4() {
					if walls.Contains(q) && !walls.At(q) && !seen[q] {
						seen[q], next = true, append(next, q)
					}
				}
			}
			layer = next
		}
		if got := walls.Layers(start, steps); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
