package day20

import (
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
	for _, p := range tiles.FindAll('.') {
		for d, near := range p.Neighbors4() {
			facing := geom.Direction(d)
			if !isCapital(tiles.AtOr(near, ' ')) {
				continue
			}
			far := near.Step(facing)
			if !isCapital(tiles.AtOr(far, ' ')) {
				continue
			}
			if facing == geom.North || facing == geom.West {
				near, far = far, near
			}
			name := string([]byte{tiles.At(near), tiles.At(far)})
			tiles.Set(near, ' ')
			tiles.Set(far, ' ')
			labels = append(labels, label{name, p, facesOut(tiles, p, facing)})
		}
	}
	for p, c := range tiles.All() {
		if c != '#' && c != '.' && c != ' ' {
			return nil, tiles.Errorf(p, "want '#', '.', a space, or two capitals that label an open tile, got %q", c)
		}
	}
	return labels, nil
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
