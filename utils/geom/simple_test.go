package geom_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/num"
)

func ExamplePolygon_Simple() {
	square := geom.Polygon{geom.Pt(0, 0), geom.Pt(2, 0), geom.Pt(2, 2), geom.Pt(0, 2)}
	bow := geom.Polygon{geom.Pt(0, 0), geom.Pt(2, 2), geom.Pt(2, 0), geom.Pt(0, 2)}
	fmt.Println(square.Simple(), bow.Simple())
	// Output: true false
}

// Edges along the axes and the diagonals can meet only at half steps.
func TestSimpleAgreesWithWalkingTheEdges(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 50 {
			loop := geom.Polygon{{}}
			for range random.IntN(6) {
				step := geom.Pt(0, 0).Neighbors8()[random.IntN(8)]
				loop = append(loop, loop[len(loop)-1].Add(step.Scale(random.IntN(4))))
			}
			loop = append(loop, geom.Pt(loop[len(loop)-1].X, 0))
			want, seen := true, map[geom.Point]bool{}
			for i, from := range loop {
				to := loop[(i+1)%len(loop)]
				for p := from.Scale(2); p != to.Scale(2); p = p.Add(geom.Pt(num.Sign(to.X-from.X), num.Sign(to.Y-from.Y))) {
					want, seen[p] = want && !seen[p], true
				}
			}
			if got := loop.Simple(); got != (want && len(seen) > 0) {
				t.Fatalf("got %v for %v", got, loop)
			}
		}
	})
}
