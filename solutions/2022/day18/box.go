package day18

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/parse"
)

// maxCells keeps the box to a gigabyte.
const maxCells = 1 << 30

type box struct {
	cells []byte
	cubes []int // the cells of lava
	steps [6]int
}

func scan(in *puzzle.Input) *box {
	lines := in.Rows()
	if len(lines) == 0 {
		panic(parse.Errorf(in.Text(), 0, "want a cube on each line, got empty text"))
	}
	cubes := make([]geom.Point3, len(lines))
	for i, line := range lines {
		parse.MustScan(line, "{},{},{}", &cubes[i].X, &cubes[i].Y, &cubes[i].Z)
	}
	low, high := cubes[0], cubes[0]
	for _, c := range cubes {
		low = geom.Pt3(min(low.X, c.X), min(low.Y, c.Y), min(low.Z, c.Z))
		high = geom.Pt3(max(high.X, c.X), max(high.Y, c.Y), max(high.Z, c.Z))
	}
	side := func(low, high int) float64 { return float64(uint(high-low)) + 3 }
	if side(low.X, high.X)*side(low.Y, high.Y)*side(low.Z, high.Z) > maxCells {
		panic(parse.Errorf(in.Text(), 0, "the droplet is too large: the box from %v to %v has over %d cells", low, high, maxCells))
	}
	size := high.Sub(low).Add(geom.Pt3(3, 3, 3))
	row, layer := size.X, size.X*size.Y
	b := &box{make([]byte, layer*size.Z), make([]int, 0, len(cubes)), [6]int{-layer, layer, -row, row, -1, 1}}
	for _, c := range cubes {
		if cell := (c.Z-low.Z+1)*layer + (c.Y-low.Y+1)*row + c.X - low.X + 1; b.cells[cell] == air {
			b.cells[cell], b.cubes = lava, append(b.cubes, cell)
		}
	}
	return b
}
