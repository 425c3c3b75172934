package day17

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// draw grows the route over the heat map, a straight run a frame.
func draw(in *puzzle.Input, city *grid.Grid[int], route []geom.Point) {
	heatMap, loss := city.String(), 0
	for i, p := range route {
		if i > 0 {
			loss += city.At(p)
		}
		if midRun := i > 0 && i+1 < len(route) && p.Sub(route[i-1]) == route[i+1].Sub(p); midRun {
			continue
		}
		in.Draw(func() puzzle.Frame {
			return puzzle.Frame{Grid: heatMap, Path: route[:i+1], Caption: fmt.Sprint("heat loss ", loss)}
		})
	}
}
