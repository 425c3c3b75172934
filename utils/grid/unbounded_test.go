package grid_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

func ExampleUnbounded() {
	var visits grid.Unbounded[int]
	for _, p := range []geom.Point{{X: -2, Y: -1}, {X: 1, Y: 0}, {X: -2, Y: -1}} {
		*visits.Cell(p)++
	}
	fmt.Println(visits.Count(), visits.At(geom.Pt(1000, 1000)))
	fmt.Println(&visits)
	// Output:
	// 2 0
	// 2000
	// 0001
}

func ExampleUnbounded_Walk() {
	// Paint, turn right and step, until the cell is already painted.
	var hull grid.Unbounded[bool]
	facing := geom.North
	end := hull.Walk(geom.Pt(5, 5), func(painted *bool) (geom.Point, bool) {
		fresh := !*painted
		*painted, facing = true, facing.Right()
		return facing.Delta(), fresh
	})
	fmt.Println(end, hull.Count())
	// Output: 5,5 4
}

func ExamplePlot() {
	fmt.Println(grid.Plot([]geom.Point{{X: 10, Y: -4}, {X: 12, Y: -3}}))
	// Output:
	// #..
	// ..#
}

// nearSeams draws points on either side of the edges of patches and of int.
var nearSeams = rapid.Custom(func(t *rapid.T) geom.Point {
	coordinate := func() int {
		return rapid.SampledFrom([]int{0, 128, -128, math.MaxInt/4 + 1, math.MinInt}).Draw(t, "seam") + rapid.IntRange(-2, 1).Draw(t, "off")
	}
	return geom.Pt(coordinate(), coordinate())
})

func checkUnbounded(t *rapid.T, u *grid.Unbounded[int8], model map[geom.Point]int8) {
	maps.DeleteFunc(model, func(_ geom.Point, n int8) bool { return n == 0 })
	var order []geom.Point
	for p, n := range u.All() {
		if order = append(order, p); n != model[p] {
			t.Fatalf("All at %v: got %d, want %d", p, n, model[p])
		}
	}
	want := slices.SortedFunc(maps.Keys(model), func(a, b geom.Point) int {
		return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
	})
	if !slices.Equal(order, want) || u.Count() != len(want) {
		t.Fatalf("got points %v and Count %d, want %v", order, u.Count(), want)
	}
	for range u.All() {
		break
	}
}

func TestUnboundedAgreesWithMap(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		u, model := new(grid.Unbounded[int8]), map[geom.Point]int8{}
		origin := u.Cell(geom.Point{})
		for _, p := range rapid.SliceOfN(nearSeams, 0, 20).Draw(t, "points") {
			if u.At(p) != model[p] {
				t.Fatalf("at %v: got %d, want %d", p, u.At(p), model[p])
			}
			if n := rapid.Int8Range(-1, 2).Draw(t, "value"); n >= 0 {
				u.Set(p, n)
				model[p] = n
			}
		}
		*origin, model[geom.Point{}] = 7, 7
		clone := u.Clone()
		u.Set(geom.Point{}, 8)
		checkUnbounded(t, clone, model)
	})
}

func TestWalkAgreesWithMap(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		stride := rapid.SampledFrom([]int{0, 1, -1, 2, 127, -128, math.MaxInt/64 + 1})
		offsets := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) geom.Point {
			return geom.Pt(stride.Draw(t, "x"), stride.Draw(t, "y"))
		}), 0, 20).Draw(t, "offsets")
		start := nearSeams.Draw(t, "start")
		want, model := start, map[geom.Point]int8{start: 1}
		for _, offset := range offsets {
			want = want.Add(offset)
			model[want]++
		}
		u := new(grid.Unbounded[int8])
		got := u.Walk(start, func(cell *int8) (offset geom.Point, ok bool) {
			*cell++
			u.Cell(geom.Pt(999, 999)) // a look elsewhere must not mislead the walk
			if ok = len(offsets) > 0; ok {
				offset, offsets = offsets[0], offsets[1:]
			}
			return offset, ok
		})
		if got != want {
			t.Fatalf("ended at %v, want %v", got, want)
		}
		checkUnbounded(t, u, model)
	})
}

func TestBoundedTrimsEmptyCells(t *testing.T) {
	g, _ := grid.ParseDigits("0000\n0010\n0203\n0000")
	trimmed, corner := grid.UnboundedOf(g).Bounded()
	if trimmed.String() != "010\n203" || corner != geom.Pt(1, 1) {
		t.Errorf("got %q at %v", trimmed, corner)
	}
	var empty grid.Unbounded[int]
	if empty.At(geom.Point{}) != 0 || empty.String() != "" || grid.Plot(nil).Len() != 0 {
		t.Errorf("got %q for no cells", &empty)
	}
}
