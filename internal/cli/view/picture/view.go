package picture

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/utils/geom"
)

// farthest keeps sizes from overflowing, whatever points a frame has.
const farthest = 1 << 28

// Bounds returns the rectangle that holds all of frames: their grids, and the
// points of those that have no grid. It is never empty.
func Bounds(frames []wire.Frame) image.Rectangle {
	var bounds image.Rectangle
	previous := ""
	for _, f := range frames {
		if f.Grid == "" {
			for _, points := range [][]geom.Point{f.Cells, f.Path} {
				for _, p := range points {
					bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1).Intersect(image.Rect(-farthest, -farthest, farthest, farthest)))
				}
			}
		} else if f.Grid != previous {
			for y, row := range rows(f.Grid) {
				bounds = bounds.Union(image.Rect(0, y, utf8.RuneCountInString(row), y+1))
			}
			previous = f.Grid
		}
	}
	if bounds.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return bounds
}

func rows(grid string) []string { return strings.Split(strings.TrimRight(grid, "\n"), "\n") }

// A view maps the cells within some bounds to tiles, each of which stands for a
// square of cells where there is no room for all of them.
type view struct {
	bounds        image.Rectangle
	shrink        int
	width, height int // in tiles
}

func fit(bounds image.Rectangle, width, height int) view {
	ceil := func(a, b int) int { return (a + b - 1) / b }
	shrink := max(ceil(bounds.Dx(), max(width, 1)), ceil(bounds.Dy(), max(height, 1)))
	return view{bounds, shrink, ceil(bounds.Dx(), shrink), ceil(bounds.Dy(), shrink)}
}

// A tile is what to show in one place.
type tile struct {
	char rune
	ink  ink
}

// A scene is a frame in the tiles of a view.
type scene struct {
	view
	background  []tile
	cells, path []image.Point
}

func (v view) scene(f wire.Frame) scene {
	s := scene{view: v, background: make([]tile, v.width*v.height), cells: v.places(f.Cells), path: v.places(f.Path)}
	for i := range s.background {
		s.background[i] = tile{' ', inkEmpty}
	}
	for y, row := range rows(f.Grid) {
		for x, r := range []rune(row) {
			if p, ok := v.place(geom.Pt(x, y)); ok && s.background[p.Y*v.width+p.X].char == ' ' {
				s.background[p.Y*v.width+p.X] = tile{r, inkOf(r)}
			}
		}
	}
	return s
}

func (v view) place(p geom.Point) (image.Point, bool) {
	q := image.Pt(p.X, p.Y)
	return q.Sub(v.bounds.Min).Div(v.shrink), q.In(v.bounds)
}

func (v view) places(points []geom.Point) []image.Point {
	var places []image.Point
	for _, p := range points {
		if q, ok := v.place(p); ok {
			places = append(places, q)
		}
	}
	return places
}

// tiles returns the background with the highlights over it.
func (s scene) tiles() []tile {
	tiles := append([]tile(nil), s.background...)
	for _, p := range s.cells {
		tiles[p.Y*s.width+p.X] = tile{'O', inkCell}
	}
	for i, p := range s.path {
		line(s.path[max(i-1, 0)], p, func(q image.Point) { tiles[q.Y*s.width+q.X] = tile{'*', inkPath} })
	}
	if n := len(s.path); n > 0 {
		tiles[s.path[n-1].Y*s.width+s.path[n-1].X] = tile{'@', inkHead}
	}
	return tiles
}

// line visits the points from a to b, both included.
func line(a, b image.Point, visit func(image.Point)) {
	d := b.Sub(a)
	steps := max(d.X, -d.X, d.Y, -d.Y, 1)
	for i := range steps + 1 {
		visit(a.Add(d.Mul(i).Div(steps)))
	}
}
