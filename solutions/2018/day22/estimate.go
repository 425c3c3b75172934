package day22

import (
	"math"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// byTool holds a number of minutes for each tool.
type byTool [3]int32

// estimator returns a heuristic: the minutes to the target if only the steps
// down to its row needed a suitable tool. Going up would then gain nothing, so
// each row follows from the one below.
func estimator(cave *grid.Grid[uint8], target geom.Point) func(climber) int {
	minutes := grid.New[byTool](cave.Width(), target.Y+1)
	for x := range cave.Width() {
		p := geom.Pt(x, target.Y)
		steps := int32(p.Taxicab(target))
		minutes.Set(p, byTool{neither: steps + change, torch: steps, gear: steps + change})
	}
	for y := target.Y - 1; y >= 0; y-- {
		row, regions, regionsBelow := minutes.Row(y), cave.Row(y), cave.Row(y+1)
		copy(row, minutes.Row(y+1))
		for x := range row {
			row[x].stepDown(regions[x], regionsBelow[x])
		}
		for x := 1; x < len(row); x++ {
			row[x].stepAside(&row[x-1])
		}
		for x := len(row) - 2; x >= 0; x-- {
			row[x].stepAside(&row[x+1])
		}
	}
	return func(c climber) int {
		y := min(c.at.Y, target.Y)
		return int(minutes.Row(y)[c.at.X][c.tool]) + c.at.Y - y
	}
}

// stepDown turns the minutes after a step into those before it.
func (m *byTool) stepDown(from, to uint8) {
	m[from], m[to] = math.MaxInt32, math.MaxInt32
	changed := min(m[0], m[1], m[2]) + change
	m[0], m[1], m[2] = min(m[0], changed)+1, min(m[1], changed)+1, min(m[2], changed)+1
}

// stepAside lowers m wherever it is quicker to go by way of a neighbour.
func (m *byTool) stepAside(next *byTool) {
	m[0], m[1], m[2] = min(m[0], next[0]+1), min(m[1], next[1]+1), min(m[2], next[2]+1)
}
