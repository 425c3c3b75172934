package pathfinding_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func ExampleWorld() {
	// A gate in the middle of a corridor is open on every fourth tick.
	gate := pathfinding.Hazard{Period: 4, Mark: func(tick int, blocked *grid.Bits) {
		blocked.Set(geom.Pt(1, 0), tick != 0)
	}}
	corridor := pathfinding.NewWorld(geom.Pt(3, 1), gate)
	left, right := geom.Pt(0, 0), geom.Pt(2, 0)
	there, _ := corridor.Arrival(left, right, 0)
	back, _ := corridor.Arrival(right, left, there)
	fmt.Println(there, back)
	fmt.Println(corridor.Path(left, right, 1))
	// Output:
	// 5 9
	// [0,0 0,0 0,0 1,0 2,0] <nil>
}

// A journey is a search of a world, whose hazards have a pattern for each tick.
type journey struct {
	size, from, to geom.Point
	start          int
	patterns       [][]*grid.Grid[bool]
}

// journeyPeriod is a multiple of the period of each hazard of a journey.
const journeyPeriod = 12

func drawJourney(t *rapid.T, width int) journey {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	floor := grid.New[bool](width, 1+random.IntN(4))
	j := journey{size: floor.Size(), start: rapid.IntRange(-20, 20).Draw(t, "start")}
	density := rapid.SampledFrom([]float64{0.05, 0.2, 0.4}).Draw(t, "density")
	for range random.IntN(4) {
		patterns := make([]*grid.Grid[bool], 1+random.IntN(4))
		for i := range patterns {
			patterns[i] = grid.Map(floor, func(bool) bool { return random.Float64() < density })
		}
		j.patterns = append(j.patterns, patterns)
	}
	// A step from a cell may lead out of the grid, to a door.
	end := func(x int) geom.Point {
		if random.IntN(4) == 0 {
			x = random.IntN(width)
		}
		return geom.Pt(x, random.IntN(j.size.Y)).Add(geom.Direction(random.IntN(4)).Delta().Scale(random.IntN(2)))
	}
	if j.from, j.to = end(0), end(width-1); random.IntN(2) == 0 {
		j.from, j.to = j.to, j.from
	}
	return j
}

func (j journey) world() *pathfinding.World {
	var hazards []pathfinding.Hazard
	for _, patterns := range j.patterns {
		hazards = append(hazards, pathfinding.Hazard{Period: len(patterns), Mark: func(tick int, blocked *grid.Bits) {
			blocked.Or(grid.BitsOf(patterns[tick], true))
		}})
	}
	return pathfinding.NewWorld(j.size, hazards...)
}

func (j journey) inside(p geom.Point) bool { return p.Wrap(j.size) == p }

// allows reports whether the traveller may go from p to q, arriving on a tick.
func (j journey) allows(p, q geom.Point, tick int) bool {
	if !j.inside(q) {
		return (q == j.from || q == j.to) && (p == q || j.inside(p) && p.Taxicab(q) == 1)
	}
	for _, patterns := range j.patterns {
		if patterns[(tick+2*journeyPeriod)%len(patterns)].At(q) {
			return false
		}
	}
	return p.Taxicab(q) <= 1
}

func (j journey) general() (int, error) {
	type moment struct {
		at    geom.Point
		phase int
	}
	if !j.allows(j.from, j.from, j.start) {
		return 0, pathfinding.ErrNoPath
	}
	graph := pathfinding.Graph[moment]{Steps: func(m moment, to func(moment)) {
		for _, q := range m.at.Neighbors9() {
			if j.allows(m.at, q, m.phase+1) {
				to(moment{q, (m.phase + 1) % journeyPeriod})
			}
		}
	}}
	path, err := graph.Shortest(func(m moment) bool { return m.at == j.to }, moment{j.from, j.start})
	return j.start + path.Cost, err
}

func TestWorldAgreesWithTheGeneralSearch(t *testing.T) {
	for _, width := range []int{1, 2, 3, 6, 63, 64, 65, 128, 129} {
		t.Run(fmt.Sprint("width ", width), func(t *testing.T) {
			seeded.Check(t, func(t *rapid.T) {
				j := drawJourney(t, width)
				world := j.world()
				want, wantErr := j.general()
				got, err := world.Arrival(j.from, j.to, j.start)
				route, routeErr := world.Path(j.from, j.to, j.start)
				if !errors.Is(err, wantErr) || !errors.Is(routeErr, wantErr) {
					t.Fatalf("%+v: got %v and %v, want %v", j, err, routeErr, wantErr)
				}
				if wantErr != nil {
					return
				}
				if got != want || len(route) != want-j.start+1 || route[0] != j.from || route[len(route)-1] != j.to {
					t.Fatalf("%+v: got tick %d by %v, want tick %d", j, got, route, want)
				}
				for i, p := range route {
					if !j.allows(route[max(i-1, 0)], p, j.start+i) {
						t.Fatalf("%+v: step %d of %v is not allowed", j, i, route)
					}
				}
			})
		})
	}
}

// gateOpensAt blocks the middle of a 3x1 corridor on every tick but one.
func gateOpensAt(open, period int) pathfinding.Hazard {
	return pathfinding.Hazard{Period: period, Mark: func(tick int, blocked *grid.Bits) {
		if tick != open {
			blocked.Set(geom.Pt(1, 0), true)
		}
	}}
}

func TestWorldWaitsAsLongAsItTakes(t *testing.T) {
	idle := pathfinding.Hazard{Period: math.MaxInt - 1, Mark: func(int, *grid.Bits) {}}
	for want, hazards := range map[int][]pathfinding.Hazard{
		97 * 89: {gateOpensAt(96, 97), gateOpensAt(88, 89)},
		6:       {gateOpensAt(5, 7), idle},           // the periods' product overflows
		200_001: {gateOpensAt(200_000, math.MaxInt)}, // more ticks than are remembered
	} {
		if got, err := pathfinding.NewWorld(geom.Pt(3, 1), hazards...).Arrival(geom.Pt(0, 0), geom.Pt(2, 0), 0); got != want || err != nil {
			t.Errorf("got %d, %v, want %d", got, err, want)
		}
	}
}

func TestWorldRefusesWhatItCannotSearch(t *testing.T) {
	size, inside := geom.Pt(3, 1), geom.Pt(0, 0)
	for _, c := range []struct {
		world *pathfinding.World
		to    geom.Point
		start int
		want  string
	}{
		{pathfinding.NewWorld(size), geom.Pt(4, 0), 0, "4,0 is neither in the 3x1 world nor beside it"},
		{pathfinding.NewWorld(size), geom.Pt(-1, -1), 0, "-1,-1 is neither"},
		{pathfinding.NewWorld(geom.Pt(0, 1)), inside, 0, "0,0 is neither"},
		{pathfinding.NewWorld(size), geom.Pt(2, 0), math.MaxInt - 1, "too large"},
	} {
		if _, err := c.world.Arrival(inside, c.to, c.start); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "Period of 0") {
			t.Errorf("a hazard with no period gave the panic %s", got)
		}
	}()
	pathfinding.NewWorld(size, pathfinding.Hazard{})
}
