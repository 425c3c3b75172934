// Package day22 solves Sand Slabs.
//
// Call a brick's keystone the highest brick whose removal makes it fall, or the
// ground if there is none. Keystones form a tree, and the keystone of a brick is
// where the lines of descent of its supports meet. A brick is safe to remove if
// it is no keystone, and it falls for each brick below it in the tree.
package day22

import (
	"cmp"
	"errors"
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 22) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	stack := settle(in)
	needed := make([]bool, len(stack))
	for _, b := range stack {
		needed[b.keystone] = true
	}
	return len(slices.DeleteFunc(needed, func(is bool) bool { return is })), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	falls := 0
	for _, b := range settle(in)[1:] {
		falls += b.depth - 1
	}
	return falls, nil
}

type brick struct {
	least, most geom.Point3 // in the snapshot
	line        string
}

type settled struct{ top, keystone, depth int }

// settle returns the ground, and then the bricks in the order that they land.
func settle(in *puzzle.Input) []settled {
	bricks := parse.Must(parse.Lines(in.Text(), readBrick))
	slices.SortFunc(bricks, func(a, b brick) int { return cmp.Compare(a.least.Z, b.least.Z) })
	stack := make([]settled, 1, len(bricks)+1)
	var highest grid.Unbounded[int32]
	for _, b := range bricks {
		floor, keystone := 0, 0
		for y := b.least.Y; y <= b.most.Y; y++ {
			for x := b.least.X; x <= b.most.X; x++ {
				cell := highest.Cell(geom.Pt(x, y))
				below := int(*cell)
				if *cell = int32(len(stack)); below > 0 && bricks[below-1].most.Z >= b.least.Z {
					panic(parse.Errorf(b.line, 0, "the brick overlaps %s", bricks[below-1].line))
				} else if top := stack[below].top; top > floor {
					floor, keystone = top, below
				} else if top == floor {
					keystone = meet(stack, keystone, below)
				}
			}
		}
		stack = append(stack, settled{floor + b.most.Z - b.least.Z + 1, keystone, stack[keystone].depth + 1})
	}
	return stack
}

func meet(stack []settled, a, b int) int {
	for a != b {
		a, b = min(a, b), stack[max(a, b)].keystone
	}
	return a
}

func readBrick(line string) (brick, error) {
	var p, q geom.Point3
	err := parse.Scan(line, "{},{},{}~{},{},{}", &p.X, &p.Y, &p.Z, &q.X, &q.Y, &q.Z)
	if p.X > q.X || p.Y > q.Y || p.Z > q.Z {
		p, q = q, p
	}
	if d := q.Sub(p); err == nil && (p.Z < 1 || max(d.X, d.Y, d.Z) != p.Taxicab(q) || max(d.X, d.Y) > 10_000) {
		err = errors.New("want a straight line of cubes above the ground, at most 10000 across")
	}
	return brick{p, q, line}, err
}
