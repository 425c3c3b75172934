package geom_test

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
)

func ExamplePolygon() {
	trench := geom.Polygon{{X: 0, Y: 0}, {X: 4, Y: 0}, {X: 4, Y: 3}, {X: 0, Y: 3}}
	fmt.Println(trench.Area(), trench.Boundary(), trench.Interior())
	// Output: 12 14 6
}

func ExampleBounds() {
	fmt.Println(geom.Bounds([]geom.Point{{X: 3, Y: -1}, {X: -2, Y: 4}, {X: 0, Y: 0}}))
	// Output: -2,-1 6,6
}

// drawSkyline draws a polygon between a ragged top and a ragged bottom, and
// works out what it holds one column at a time.
func drawSkyline(t *rapid.T) (p geom.Polygon, doubleArea, boundary, interior int) {
	n, gap := rapid.IntRange(2, 6).Draw(t, "corners"), rapid.IntRange(1, 4).Draw(t, "gap")
	sides := [2][]int{}
	for side, sign := range []int{-1, 1} {
		heights := rapid.SliceOfN(rapid.IntRange(1, 9), n, n).Draw(t, "heights")
		for i, h := range heights {
			p = append(p, geom.Pt(i*gap, sign*h))
			if i > 0 {
				doubleArea += (heights[i-1] + h) * gap
			}
		}
		sides[side] = heights
		slices.Reverse(p)
	}
	width := (n - 1) * gap
	for x := range width + 1 {
		i := min(x/gap, n-2)
		reach := func(heights []int) int { return heights[i]*gap + (heights[i+1]-heights[i])*(x-i*gap) }
		top, bottom := -reach(sides[0]), reach(sides[1])
		for y := -9 * gap; y <= 9*gap; y += gap {
			if top < y && y < bottom && 0 < x && x < width {
				interior++
			} else if top <= y && y <= bottom {
				boundary++
			}
		}
	}
	return p, doubleArea, boundary, interior
}

func TestPolygonAgreesWithCounting(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p, doubleArea, boundary, interior := drawSkyline(t)
		if rapid.Bool().Draw(t, "closed") {
			p = append(p, p[0])
		}
		if rapid.Bool().Draw(t, "reversed") {
			slices.Reverse(p)
		}
		// So far out, the terms of the shoelace formula overflow.
		far, quarters := rapid.IntRange(math.MinInt/8, math.MaxInt/8).Draw(t, "far"), rapid.IntRange(0, 3).Draw(t, "quarters")
		for i := range p {
			p[i] = p[i].Rotate(quarters).Add(geom.Pt(far, -far))
		}
		got, want := [3]int{p.Area(), p.Boundary(), p.Interior()}, [3]int{doubleArea / 2, boundary, interior}
		if got != want {
			t.Fatalf("%v: got area, boundary and interior %v, want %v", p, got, want)
		}
	})
}

func TestFlatPolygonsHoldNothing(t *testing.T) {
	for _, p := range []geom.Polygon{nil, {{X: 1, Y: 1}}, {{X: 0, Y: 0}, {X: 5, Y: 0}}} {
		if p.Area() != 0 || p.Interior() != 0 {
			t.Errorf("%v: got area %d and interior %d", p, p.Area(), p.Interior())
		}
	}
}

func TestPolygonOverflowPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("an area that wraps round to 0 was counted in an int")
		}
	}()
	const side = 1 << (bits.UintSize / 2)
	geom.Polygon{{X: 0, Y: 0}, {X: side, Y: 0}, {X: side, Y: side}, {X: 0, Y: side}}.Area()
}
