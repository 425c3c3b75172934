package grid_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// drawLetters returns a grid with the same cells as a map, and its points in
// reading order.
func drawLetters(t *rapid.T) (g *grid.Grid[byte], cells map[geom.Point]byte, points []geom.Point) {
	width, height := rapid.IntRange(0, 5).Draw(t, "width"), rapid.IntRange(0, 5).Draw(t, "height")
	g, cells = grid.New[byte](width, height), map[geom.Point]byte{}
	for i := range width * height {
		p := geom.Pt(i%width, i/width)
		cells[p] = rapid.ByteRange('a', 'f').Draw(t, "cell")
		g.Set(p, cells[p])
		points = append(points, p)
	}
	return g, cells, points
}

func TestGridAgreesWithAMap(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g, cells, points := drawLetters(t)
		i := 0
		for p, cell := range g.All() {
			if p != points[i] || g.Point(i) != p || g.Index(p) != i {
				t.Fatalf("point %d is %v, want %v", i, p, points[i])
			}
			if want := cells[p]; cell != want || g.At(p) != want || g.Row(p.Y)[p.X] != want || g.Cells()[i] != want {
				t.Fatalf("the cell at %v is not %c", p, want)
			}
			i++
		}
		if i != len(points) || g.Len() != i || i > 0 && g.Last() != points[i-1] {
			t.Fatalf("All gave %d cells, Len %d and Last %v, want %v", i, g.Len(), g.Last(), points)
		}

		p := geom.Pt(rapid.IntRange(-2, 6).Draw(t, "x"), rapid.IntRange(-2, 6).Draw(t, "y"))
		if cell, inside := cells[p]; g.Contains(p) != inside || g.AtOr(p, 0) != cell {
			t.Fatalf("at %v got %v and %q, want %v and %q", p, g.Contains(p), g.AtOr(p, 0), inside, cell)
		}
		outside := func(q geom.Point) bool { return cells[q] == 0 }
		four, eight := p.Neighbors4(), p.Neighbors8()
		if got := slices.Collect(g.Neighbors4(p)); !slices.Equal(got, slices.DeleteFunc(four[:], outside)) {
			t.Fatalf("Neighbors4(%v) = %v", p, got)
		}
		if got := slices.Collect(g.Neighbors8(p)); !slices.Equal(got, slices.DeleteFunc(eight[:], outside)) {
			t.Fatalf("Neighbors8(%v) = %v", p, got)
		}
	})
}

func TestFindingAgreesWithAFilter(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g, cells, points := drawLetters(t)
		want := slices.DeleteFunc(points, func(p geom.Point) bool { return cells[p] != 'a' })
		if got := g.FindAll('a'); !slices.Equal(got, want) || g.Count('a') != len(want) {
			t.Fatalf("FindAll gave %v and Count %d, want %v", got, g.Count('a'), want)
		}
		if p, ok := g.Find('a'); ok != (len(want) > 0) || ok && p != want[0] {
			t.Fatalf("Find gave %v, %v among %v", p, ok, want)
		}
		if p, err := g.FindOne('a'); (err == nil) != (len(want) == 1) || err == nil && p != want[0] {
			t.Fatalf("FindOne gave %v, %v among %v", p, err, want)
		}
	})
}

func TestCopiesShareNoCells(t *testing.T) {
	g, _ := grid.Parse("ab\ncd")
	clone, upper := g.Clone(), grid.Map(g, func(c byte) byte { return c - 'a' + 'A' })
	g.Set(geom.Pt(0, 0), '!')
	_ = append(g.Row(0), '?')
	if got, want := fmt.Sprint(g, " ", clone, " ", upper), "!b\ncd ab\ncd AB\nCD"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMisusePanicsWithItsCause(t *testing.T) {
	g, b := grid.New[int](3, 2), grid.NewBits(3, 2)
	for want, misuse := range map[string]func(){
		"3,0 is outside the 3x2 grid":       func() { g.At(geom.Pt(3, 0)) },
		"-1,1 is outside the 3x2 grid":      func() { g.Set(geom.Pt(-1, 1), 0) },
		"0,2 is outside the 3x2 grid":       func() { g.Row(2) },
		"3,1 is outside the 3x2 grid":       func() { b.At(geom.Pt(3, 1)) },
		"0,-1 is outside the 3x2 grid":      func() { b.Set(geom.Pt(0, -1), true) },
		"impossible size -1x-1":             func() { grid.New[int](-1, -1) },
		"impossible size 4x":                func() { grid.NewBits(4, math.MaxInt/2+1) },
		"combine a 3x2 grid with a 4x2 one": func() { b.Or(grid.NewBits(4, 2)) },
		"combine a 3x2 grid with a 3x3 one": func() { b.AndNot(b, grid.NewBits(3, 3)) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic was %s", got)
				}
			}()
			misuse()
		})
	}
}

func TestStringSuitsTheCells(t *testing.T) {
	digits, _ := grid.ParseDigits("05\n19")
	for want, g := range map[string]fmt.Stringer{
		"05\n19":       digits,
		"-1  4\n 0  8": grid.Map(digits, func(n int) int { return n - 1 }),
		".#\n.#":       grid.Map(digits, func(n int) bool { return n > 1 }),
		".5\n19":       grid.Map(digits, func(n int) byte { return byte(n) }),
		"αζ\nβκ":       grid.Map(digits, func(n int) rune { return 'α' + rune(n) }),
		"":             grid.New[int](0, 3),
	} {
		if got := g.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
