package day22

import (
	"errors"
	"math"
	"slices"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

// The faces are numbered 0 to 5, and opposite ones add up to 5.
type face struct {
	corner geom.Point // the top left one, on the board
	beyond [4]int     // the face across each edge, by direction
}

type cube struct {
	side  int
	faces map[int]face
	at    map[geom.Point]int // the face with each corner
}

func fold(board *grid.Grid[byte]) (cube, error) {
	tiles := board.Len() - board.Count(' ')
	c := cube{int(math.Sqrt(float64(tiles / 6))), map[int]face{}, map[geom.Point]int{}}
	first := slices.IndexFunc(board.Row(0), func(tile byte) bool { return tile != ' ' })
	c.roll(board, 0, face{geom.Pt(first, 0), [4]int{1, 2, 4, 3}})
	if tiles != 6*c.side*c.side || len(c.faces) != 6 || len(c.at) != 6 {
		return c, errors.New("the board is not six squares that fold into a cube")
	}
	return c, nil
}

// roll notes a face, if the board has a whole square there, and all joined to it.
func (c cube) roll(board *grid.Grid[byte], number int, f face) {
	last := f.corner.Add(geom.Pt(c.side-1, c.side-1))
	if _, known := c.at[f.corner]; known || !board.Contains(f.corner) || !board.Contains(last) ||
		grid.Crop(board, f.corner, geom.Pt(c.side, c.side)).Count(' ') > 0 {
		return
	}
	c.faces[number], c.at[f.corner] = f, number
	for _, d := range geom.Directions() {
		next := face{f.corner.Add(d.Delta().Scale(c.side)), f.beyond}
		next.beyond[d], next.beyond[d.About()] = 5-number, number
		c.roll(board, f.beyond[d], next)
	}
}

// cross steps from p over the edge of its face.
func (c cube) cross(p geom.Position) geom.Position {
	origin, size := c.faces[0].corner, geom.Pt(c.side, c.side)
	from := c.at[p.At.Sub(p.At.Sub(origin).Wrap(size))]
	to := c.faces[c.faces[from].beyond[p.Facing]]
	// Enter a square as if it lay straight ahead, and turn it to lie as it does.
	p.At = p.Step().At.Sub(origin).Wrap(size)
	for to.beyond[p.Facing.About()] != from {
		p = geom.Position{At: geom.Pt(c.side-1-p.At.Y, p.At.X), Facing: p.Facing.Right()}
	}
	p.At = p.At.Add(to.corner)
	return p
}
