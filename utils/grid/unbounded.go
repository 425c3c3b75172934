package grid

import "github.com/aoc/aoc/utils/geom"

// An Unbounded is a grid without edges, in which every cell starts empty: as
// the zero value of T. The zero Unbounded is ready to use.
//
// Cells are stored in patches of 128 by 128, and only where some are written.
// That suits cells that lie together; for points far apart, use a map.
type Unbounded[T comparable] struct {
	patches map[geom.Point]*patch[T] // by their top left corners

	// The patch that was last written to is found without the map.
	recent *patch[T]
	corner geom.Point
}

const patchSide = 128

// A patch is a square of cells, row after row.
type patch[T comparable] [patchSide * patchSide]T

// cornerOf returns the top left corner of the patch that holds p.
func cornerOf(p geom.Point) geom.Point {
	return geom.Point{X: p.X &^ (patchSide - 1), Y: p.Y &^ (patchSide - 1)}
}

// inPatch returns p's place among the cells of its patch.
func inPatch(p geom.Point) int { return p.Y&(patchSide-1)*patchSide + p.X&(patchSide-1) }

// UnboundedOf returns a copy of g with empty cells all around it.
func UnboundedOf[T comparable](g *Grid[T]) *Unbounded[T] {
	u := new(Unbounded[T])
	for p, cell := range g.All() {
		u.Set(p, cell)
	}
	return u
}

// Clone returns a copy of u that shares no cells with it.
func (u *Unbounded[T]) Clone() *Unbounded[T] {
	clone := new(Unbounded[T])
	for corner, cells := range u.patches {
		clone.visit(corner)
		*clone.recent = *cells
	}
	return clone
}

// At returns the cell at p.
func (u *Unbounded[T]) At(p geom.Point) (cell T) {
	corner, cells := cornerOf(p), u.recent
	if corner != u.corner {
		cells = u.patches[corner]
	}
	if cells != nil {
		cell = cells[inPatch(p)]
	}
	return cell
}

// Set changes the cell at p.
func (u *Unbounded[T]) Set(p geom.Point, value T) { *u.Cell(p) = value }

// Cell returns the cell at p itself, to read and change with one look-up. The
// pointer stays good however the grid grows.
func (u *Unbounded[T]) Cell(p geom.Point) *T {
	if cornerOf(p) != u.corner || u.recent == nil {
		return u.visit(p)
	}
	return &u.recent[inPatch(p)]
}

// Walk calls step with the [Unbounded.Cell] at start, moves by the offset that
// it returns, and so on until it returns false. The result is the point where
// that happened. It is quicker than a loop of your own.
func (u *Unbounded[T]) Walk(start geom.Point, step func(cell *T) (offset geom.Point, ok bool)) geom.Point {
	// A function literal lets the compiler inline the loop, and step within it.
	return func() geom.Point {
		for p := start; ; {
			u.visit(p)
			cells, corner := u.recent, u.corner
			p = p.Sub(corner)
			for i := inPatch(p); uint(p.X|p.Y) < patchSide; {
				offset, ok := step(&cells[i])
				if !ok {
					return p.Add(corner)
				}
				p, i = p.Add(offset), i+offset.X+offset.Y*patchSide
			}
			p = p.Add(corner)
		}
	}()
}

// visit makes the patch that holds p the recent one, and returns p's cell.
func (u *Unbounded[T]) visit(p geom.Point) *T {
	u.corner = cornerOf(p)
	if u.recent = u.patches[u.corner]; u.recent == nil {
		if u.patches == nil {
			u.patches = map[geom.Point]*patch[T]{}
		}
		u.recent = new(patch[T])
		u.patches[u.corner] = u.recent
	}
	return &u.recent[inPatch(p)]
}
