package geom_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
)

func ExampleHex() {
	steps, _ := geom.ParseFlatHexes("n,se,se,s,nw")
	var at geom.Hex
	for _, step := range steps {
		at = at.Add(step)
	}
	fmt.Println(at, at.Distance(geom.Hex{}))
	// Output: 1,0 1
}

func ExampleParsePointedHexes() {
	fmt.Println(geom.ParsePointedHexes("eswnw"))
	fmt.Println(geom.ParsePointedHexes("en"))
	// Output:
	// [1,0 -1,1 0,-1] <nil>
	// [] 1:2: want a step (e, se, sw, w, nw, ne), got 'n'
}

func TestHexDistanceAgreesWithFlooding(t *testing.T) {
	start := geom.Hex{Q: 3, R: -5}
	steps := map[geom.Hex]int{start: 0}
	for queue := []geom.Hex{start}; steps[queue[0]] < 9; queue = queue[1:] {
		for _, h := range queue[0].Neighbors6() {
			if _, seen := steps[h]; !seen {
				steps[h], queue = steps[queue[0]]+1, append(queue, h)
			}
		}
	}
	for h, want := range steps {
		if got := start.Distance(h); got != want {
			t.Errorf("to %v: got %d, want %d", h, got, want)
		}
	}
}

// On a screen, where angles grow clockwise from east, Q lies at the tilt.
func TestHexesAgreeWithTrigonometry(t *testing.T) {
	unit := func(degrees int) complex128 { return cmplx.Rect(1, float64(degrees)*math.Pi/180) }
	for _, layout := range []struct {
		parse   func(string) ([]geom.Hex, error)
		tilt    int
		degrees map[string]int
		name    string
	}{
		{geom.ParseFlatHexes, 30, map[string]int{"se": 30, "s": 90, "sw": 150, "nw": 210, "n": 270, "ne": 330}, `[ns][ew]?`},
		{geom.ParsePointedHexes, 0, map[string]int{"e": 0, "se": 60, "sw": 120, "w": 180, "nw": 240, "ne": 300}, `[ns]?[ew]`},
	} {
		seeded.Check(t, func(t *rapid.T) {
			names := rapid.SliceOf(rapid.StringMatching(layout.name)).Draw(t, "names")
			steps, err := layout.parse(strings.Join(names, rapid.SampledFrom([]string{"", ",", ", "}).Draw(t, "between")))
			if err != nil || len(steps) != len(names) {
				t.Fatalf("got %v (%v)", steps, err)
			}
			sixths := rapid.IntRange(-7, 7).Draw(t, "sixths")
			var h geom.Hex
			var want complex128
			for i, name := range names {
				h, want = h.Add(steps[i].Scale(2)), want+2*unit(layout.degrees[name]+60*sixths)
			}
			h = h.Rotate(sixths)
			got := complex(float64(h.Q), 0)*unit(layout.tilt) + complex(float64(h.R), 0)*unit(layout.tilt+60)
			if cmplx.Abs(got-want) > 1e-6 {
				t.Fatalf("%v is at %v, want %v", h, got, want)
			}
		})
	}
}
