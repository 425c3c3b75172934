package day20

import (
	"bytes"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

type label struct {
	name  string
	tile  geom.Point // the open tile beside it
	outer bool
}

// readLabels takes the labels off the map, which must leave only the maze.
func readLabels(tiles *grid.Grid[byte]) (labels []label, err error) {
	for i, c := range tiles.Cells() {
		if isCapital(c) {
			labels = takeLabel(labels, tiles, tiles.Point(i))
		}
	}
	if rest := bytes.TrimLeft(tiles.Cells(), "#. "); len(rest) > 0 {
		return nil, tiles.Errorf(tiles.Point(tiles.Len()-len(rest)), "want '#', '.', a space, or two capitals that label an open tile, got %q", rest[0])
	}
	return labels, nil
}

// takeLabel takes any label that starts at first, reading across or down.
func takeLabel(labels []label, tiles *grid.Grid[byte], first geom.Point) []label {
	for _, d := range []geom.Direction{geom.East, geom.South} {
		second := first.Step(d)
		if !isCapital(tiles.AtOr(second, ' ')) {
			continue
		}
		for _, beside := range []geom.Position{{At: first.Step(d.About()), Facing: d}, {At: second.Step(d), Facing: d.About()}} {
			if tiles.AtOr(beside.At, ' ') == '.' {
				name := string([]byte{tiles.At(first), tiles.At(second)})
				tiles.Set(first, ' ')
				tiles.Set(second, ' ')
				return append(labels, label{name, beside.At, facesOut(tiles, beside.At, beside.Facing)})
			}
		}
	}
	return labels
}

func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }

// facesOut reports whether none of the maze lies beyond p. From the hole, its
// far side always does.
func facesOut(tiles *grid.Grid[byte], p geom.Point, facing geom.Direction) bool {
	for p = p.Step(facing); tiles.Contains(p); p = p.Step(facing) {
		if c := tiles.At(p); c == '#' || c == '.' {
			return false
		}
	}
	return true
}
