package pathfinding

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// Wall is the cost of a cell of a [Terrain] that cannot be entered.
const Wall = -1

// A Terrain is a grid with a cost for entering each cell, and rules for crossing
// it. A route steps between the four neighbours and never reverses.
//
// Having the rules as data makes it many times faster than a [Graph], but it is
// for small costs only: about a million at most for one run with its turn, and
// two thousand million for a route. Beyond those a search fails.
type Terrain struct {
	// Costs holds zero or more for each cell, or [Wall].
	Costs *grid.Grid[int]

	// MinRun and MaxRun limit the steps in each straight run, the first and the
	// last included. Zero means no limit.
	MinRun, MaxRun int

	// TurnCost is added for each quarter turn.
	TurnCost int
}

// Shortest finds the cheapest routes between two cells. The cell from is not
// paid for. A route may set off in any direction: freely or, if given a facing,
// for the cost of turning from it (from the nearest, if given several).
//
// It fails with [ErrNoPath] if there is no route or an end is a wall, and with
// [ErrNegativeCost] if any cost but Wall is negative.
func (t Terrain) Shortest(from, to geom.Point, facing ...geom.Direction) (Routes, error) {
	if err := t.check(from, to); err != nil {
		return Routes{}, err
	}
	l, err := newLattice(t, from, facing)
	if err != nil {
		return Routes{}, err
	}
	if t.Costs.At(from) == Wall || t.Costs.At(to) == Wall {
		return Routes{}, ErrNoPath
	}
	if from == to {
		return Routes{from: from}, nil
	}
	cost, err := l.search(to)
	if err != nil {
		return Routes{}, err
	}
	return Routes{Cost: cost, from: from, to: to, lattice: l}, nil
}

func (t Terrain) check(from, to geom.Point) error {
	switch {
	case t.Costs == nil:
		return errors.New("the terrain has no Costs; set them")
	case !t.Costs.Contains(from) || !t.Costs.Contains(to):
		return fmt.Errorf("the route from %v to %v has an end outside the %dx%d terrain", from, to, t.Costs.Width(), t.Costs.Height())
	case t.MinRun < 0 || t.MaxRun < 0 || t.MaxRun > 0 && t.MaxRun < t.MinRun:
		return fmt.Errorf("no run has from %d to %d steps; check MinRun and MaxRun", t.MinRun, t.MaxRun)
	case t.TurnCost < 0:
		return fmt.Errorf("%w: %d, to turn", ErrNegativeCost, t.TurnCost)
	}
	return nil
}

// Routes holds all the cheapest routes between two cells of a [Terrain]. Its
// methods trace them only when called.
type Routes struct {
	Cost int

	from, to geom.Point
	lattice  *lattice // nil for a route of no steps
}

// Path returns each cell along one of the routes, both ends included.
func (r Routes) Path() []geom.Point {
	path := []geom.Point{r.from}
	if r.lattice == nil {
		return path
	}
	back, err := r.lattice.backwards(func(int) {}).Shortest(func(s int) bool { return s == origin }, r.lattice.cheapestAt(r.to)...)
	if err != nil {
		panic(err) // every state that has a cost was reached from the origin
	}
	for _, s := range slices.Backward(back.States[:len(back.States)-1]) {
		for p, turn := path[len(path)-1], r.lattice.point(s); p != turn; path = append(path, p) {
			p = p.Add(geom.Pt(cmp.Compare(turn.X, p.X), cmp.Compare(turn.Y, p.Y)))
		}
	}
	return path
}

// Cells returns each cell that is on any of the routes, once, in reading order.
func (r Routes) Cells() []geom.Point {
	if r.lattice == nil {
		return []geom.Point{r.from}
	}
	cells := []geom.Point{r.from}
	trace := r.lattice.backwards(func(s int) { cells = append(cells, r.lattice.point(s)) })
	if _, err := trace.Distances(r.lattice.cheapestAt(r.to)...); err != nil {
		panic(err) // the graph has starts, and nothing else can go wrong with steps
	}
	slices.SortFunc(cells, func(a, b geom.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return slices.Compact(cells)
}
