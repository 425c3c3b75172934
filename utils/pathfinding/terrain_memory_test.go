package pathfinding_test

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func TestTerrainWithNoLongestRunNeedsFewBytesForEachCell(t *testing.T) {
	const side = 446
	random := rand.New(rand.NewPCG(1, 2))
	costs := grid.Map(grid.New[int](side, side), func(int) int { return 1 + random.IntN(9) })
	for _, maxRun := range []int{0, side, math.MaxInt} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := pathfinding.Terrain{Costs: costs, MinRun: 4, MaxRun: maxRun}.Shortest(geom.Pt(0, 0), costs.Last())
		runtime.ReadMemStats(&after)
		if each := (after.TotalAlloc - before.TotalAlloc) / (side * side); err != nil || each > 48 {
			t.Errorf("a MaxRun of %d: got %d bytes a cell, %v", maxRun, each, err)
		}
	}
}
