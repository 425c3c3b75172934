package pathfinding

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/aoc/aoc/utils/geom"
)

// A lattice is a [Terrain] laid out for searching. A state is an index into
// sites, so a move is an addition. Each cell has a state for each of its layers,
// side by side, and the layer is as little as the rules need to know of how the
// cell was entered:
//
//   - With a longest run, a move is a whole run and the layer is its axis.
//   - Without, the layer is the direction, and a move is one step straight on
//     or a turn with the shortest run.
//   - If runs and turns are free and no cell is, doubling back never pays, and one
//     layer is enough.
//
// A border of walls saves checking bounds.
type lattice struct {
	sites  []site
	width  int // in cells, with the border
	layers int // 1, 2 or 4

	runs           [4][]run   // the moves from each layer
	steps          [4][4]step // the same if maxRun is 1, filled out with moves that go nowhere
	firstRuns      []run      // the moves from the origin
	minRun, maxRun int        // the steps in a move that turns
	dearestMove    int
}

// origin is the state before the first move. It borrows a corner of the border,
// which is in line with no cell.
const origin = 0

type site struct {
	cost  int32 // of entering the cell, or Wall
	total int32 // the least cost so far of ending a move here, or wallTotal
}

const (
	noTotal   = math.MaxInt32
	wallTotal = math.MinInt32 // cannot be improved on, so a step needs no check for a wall
	moveLimit = 1 << 20       // the search has a bucket for each cost up to the dearest move
)

var errTooLarge = errors.New("the costs or the grid are too large for a Terrain; use a Graph")

// A run is the moves in one direction: n steps lead from state s to
// s+shift+n*stride.
type run struct {
	shift, stride int
	least, most   int   // of n
	turning       int32 // the cost before the first step
}

// A step is a run of one step.
type step struct{ offset, turning int32 }

func newLattice(t Terrain, from geom.Point, facing []geom.Direction) (*lattice, error) {
	dearest, free, err := survey(t)
	if err != nil {
		return nil, err
	}
	l := &lattice{width: t.Costs.Width() + 2, layers: 4, minRun: 1, maxRun: 1}
	switch side := max(t.Costs.Width(), t.Costs.Height()); {
	case t.MaxRun > 0 && t.MaxRun < side-1: // any longer is no limit
		l.layers, l.minRun, l.maxRun = 2, max(t.MinRun, 1), t.MaxRun
	case t.MinRun > 1:
		l.minRun, l.maxRun = min(t.MinRun, side), min(t.MinRun, side)
	case t.TurnCost == 0 && !free:
		l.layers = 1
	}
	states := l.width * (t.Costs.Height() + 2) * l.layers
	if t.TurnCost > moveLimit || dearest > (moveLimit-t.TurnCost)/l.maxRun || states > math.MaxInt32 {
		return nil, errTooLarge
	}
	l.dearestMove = 2*t.TurnCost + dearest*l.maxRun // the first may turn about
	l.lay(t, states)
	l.connect(int32(t.TurnCost), from, facing)
	return l, nil
}

// survey returns the highest cost of a cell, and whether any costs nothing.
func survey(t Terrain) (dearest int, free bool, err error) {
	for i, cost := range t.Costs.Cells() {
		if cost < Wall {
			return 0, false, fmt.Errorf("%w: %d, to enter %v", ErrNegativeCost, cost, t.Costs.Point(i))
		}
		if cost == 0 {
			free = true
		}
		dearest = max(dearest, cost)
	}
	return dearest, free, nil
}

func (l *lattice) lay(t Terrain, states int) {
	sites, s := make([]site, states), 0
	wallUpTo := func(end int) {
		for ; s < end; s++ {
			sites[s] = siteOf(Wall)
		}
	}
	for y := range t.Costs.Height() {
		wallUpTo(l.state(geom.Pt(0, y)))
		layRow(sites[s:], t.Costs.Row(y), l.layers)
		s += t.Costs.Width() * l.layers
	}
	wallUpTo(states)
	l.sites = sites
}

func layRow(sites []site, costs []int, layers int) {
	for x, cost := range costs {
		switch s := siteOf(cost); layers {
		case 1:
			sites[x] = s
		case 2:
			sites[2*x], sites[2*x+1] = s, s
		default:
			four := sites[4*x:][:4]
			four[0], four[1], four[2], four[3] = s, s, s, s
		}
	}
}

func siteOf(cost int) site {
	total := int32(noTotal)
	if cost == Wall {
		total = wallTotal
	}
	return site{int32(cost), total}
}

func (l *lattice) connect(turnCost int32, from geom.Point, facing []geom.Direction) {
	for _, d := range geom.Directions() {
		layer := int(d) % l.layers
		stride := l.state(d.Delta()) - l.state(geom.Point{})
		l.firstRuns = append(l.firstRuns, run{l.state(from) + layer - origin, stride, l.minRun, l.maxRun, turnCost * quarterTurns(facing, d)})
		for before := range l.layers {
			switch {
			case before%2 != layer%2:
				l.runs[before] = append(l.runs[before], run{layer - before, stride, l.minRun, l.maxRun, turnCost})
			case before == layer && l.layers != 2: // a step may go straight on, but a whole run may not
				l.runs[before] = append(l.runs[before], run{0, stride, 1, 1, 0})
			}
		}
	}
	for layer, runs := range l.runs {
		for i, r := range runs {
			l.steps[layer][i] = step{int32(r.shift + r.stride), r.turning}
		}
	}
}

// quarterTurns counts the turns to d from the nearest facing, if there is any.
func quarterTurns(facing []geom.Direction, d geom.Direction) int32 {
	switch {
	case len(facing) == 0 || slices.Contains(facing, d):
		return 0
	case slices.Contains(facing, d.Left()) || slices.Contains(facing, d.Right()):
		return 1
	}
	return 2
}

// state returns the first of the states of the cell at p.
func (l *lattice) state(p geom.Point) int { return ((p.Y+1)*l.width + p.X + 1) * l.layers }

func (l *lattice) point(state int) geom.Point {
	cell := state / l.layers
	return geom.Pt(cell%l.width-1, cell/l.width-1)
}

// cheapestAt returns those states of the cell at p that have its least total.
func (l *lattice) cheapestAt(p geom.Point) []int {
	var states []int
	first := l.state(p)
	least := leastTotal(l.sites[first:][:l.layers])
	for s := first; s < first+l.layers; s++ {
		if l.sites[s].total == least {
			states = append(states, s)
		}
	}
	return states
}

// backwards returns the graph of the moves that gave each state its total, in
// reverse. Whenever it lists a move, it tells passed of each state on the way.
func (l *lattice) backwards(passed func(state int)) Graph[int] {
	return Graph[int]{Steps: func(end int, to func(int)) {
		undo := func(r run, isSource func(int) bool) {
			total := l.sites[end].total - r.turning
			for n, s := 1, end; n <= r.most && l.sites[s].cost != Wall; n++ {
				total, s = total-l.sites[s].cost, s-r.stride
				if source := s - r.shift; n >= r.least && isSource(source) && l.sites[source].total == total {
					for step := range n {
						passed(end - step*r.stride)
					}
					to(source)
				}
			}
		}
		for _, r := range l.firstRuns {
			undo(r, func(s int) bool { return s == origin })
		}
		for layer, runs := range l.runs {
			for _, r := range runs {
				if layer+r.shift == end%l.layers {
					undo(r, func(int) bool { return true })
				}
			}
		}
	}}
}
