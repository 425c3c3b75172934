package day24

import (
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// A valley's points count from the corner of its floor, so its gaps lie just
// outside, like the doors of a pathfinding.World.
type valley struct {
	chart *grid.Grid[byte] // the whole input
	floor *grid.Grid[byte] // what is inside the walls
	gaps  [2]geom.Point    // in the top and the bottom wall
}

// corner is where the floor starts on the chart.
var corner = geom.Pt(1, 1)

// ends returns the gaps that crossing n joins, counting from 0.
func (v *valley) ends(n int) (from, to geom.Point) { return v.gaps[n%2], v.gaps[1-n%2] }

// at returns the chart at a minute. Where blizzards meet, one hides the rest.
func (v *valley) at(minute int) *grid.Grid[byte] {
	chart := v.chart.Clone()
	for p := range v.floor.All() {
		chart.Set(p.Add(corner), '.')
	}
	for p, c := range v.floor.All() {
		if d, ok := geom.ParseDirection(c); ok {
			chart.Set(p.Add(d.Delta().Scale(minute)).Wrap(v.floor.Size()).Add(corner), c)
		}
	}
	return chart
}

func (v *valley) noRoute(gap geom.Point, cause error) error {
	return v.chart.Errorf(gap.Add(corner), "no route through the blizzards to this gap: %w", cause)
}

func parseValley(text string) (*valley, error) {
	chart, err := grid.ParseOnly(text, "#.<>^v")
	if err != nil {
		return nil, err
	}
	last := chart.Last()
	if last.X < 2 || last.Y < 2 {
		return nil, chart.Errorf(last, "want a valley of at least 3x3 with its walls, got %dx%d", chart.Width(), chart.Height())
	}
	v := &valley{chart: chart, floor: grid.Crop(chart, corner, last.Sub(corner))}
	for y := range chart.Height() {
		for _, side := range []geom.Point{geom.Pt(0, y), geom.Pt(last.X, y)} {
			if c := chart.At(side); c != '#' {
				return nil, chart.Errorf(side, "want '#' in the side wall, got %q", c)
			}
		}
	}
	for i, y := range []int{0, last.Y} {
		if v.gaps[i], err = findGap(chart, y); err != nil {
			return nil, err
		}
	}
	if p, ok := v.floor.Find('#'); ok {
		return nil, chart.Errorf(p.Add(corner), "want '.' or a blizzard inside the walls, got '#'")
	}
	return v, nil
}

func findGap(chart *grid.Grid[byte], y int) (gap geom.Point, err error) {
	found := false
	for x, c := range chart.Row(y) {
		switch p := geom.Pt(x, y); {
		case c == '.' && found:
			return gap, chart.Errorf(p, "want one gap in this wall, got a second")
		case c == '.':
			gap, found = p.Sub(corner), true
		case c != '#':
			return gap, chart.Errorf(p, "want '#' or a gap in the wall, got %q", c)
		}
	}
	if !found {
		return gap, chart.Errorf(geom.Pt(0, y), "want a gap ('.') in this wall, got none")
	}
	return gap, nil
}
