package day22

import (
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// byTool holds a number of minutes for each tool.
type byTool [3]int32

const never = 1 << 30

// Estimator returns a heuristic: the minutes to the target under easier rules,
// by which nothing is gained by going up, so that each row follows from the one
// below. The target's row has no obstacles. In any other they can all be passed
// for two minutes, the least that a way round takes, or for one change of tool.
func Estimator(cave *grid.Grid[uint8], target geom.Point) func(Climber) int {
	minutes := grid.New[byTool](cave.Width(), target.Y+1)
	for x := range cave.Width() {
		p := geom.Pt(x, target.Y)
		steps := int32(p.Taxicab(target))
		minutes.Set(p, byTool{neither: steps + change, torch: steps, gear: steps + change})
	}
	free := make([]byTool, cave.Width()) // the row at hand, if it had no obstacles
	for y := target.Y - 1; y >= 0; y-- {
		row, regions, regionsBelow := minutes.Row(y), cave.Row(y), cave.Row(y+1)
		for x, below := range minutes.Row(y + 1) {
			row[x] = byTool{below[0] + 1, below[1] + 1, below[2] + 1}
			row[x][regions[x]], row[x][regionsBelow[x]] = never, never
		}
		copy(free, row)
		for x := 1; x < len(row); x++ {
			free[x].stepTo(&free[x-1])
			row[x].stepTo(&row[x-1])
			row[x][regions[x]] = never
		}
		for x := len(row) - 2; x >= 0; x-- {
			free[x].stepTo(&free[x+1])
			row[x].stepTo(&row[x+1])
			row[x][regions[x]] = never
		}
		for x := range row {
			row[x].bypass(&free[x])
		}
	}
	return func(c Climber) int {
		y := min(c.At.Y, target.Y)
		return int(minutes.Row(y)[c.At.X][c.Tool]) + c.At.Y - y
	}
}

// stepTo lowers m wherever it is quicker to go by way of a neighbour.
func (m *byTool) stepTo(next *byTool) {
	m[0], m[1], m[2] = min(m[0], next[0]+1), min(m[1], next[1]+1), min(m[2], next[2]+1)
}

// bypass lowers m wherever it is quicker to pay for passing the obstacles.
func (m *byTool) bypass(free *byTool) {
	changed := min(free[0], free[1], free[2]) + change
	m[0], m[1], m[2] = min(m[0], free[0]+2, changed), min(m[1], free[1]+2, changed), min(m[2], free[2]+2, changed)
}
