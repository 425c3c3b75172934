// Package day22 solves Sand Slabs.
//
// Call a brick's keystone the highest brick whose removal makes it fall, or the
// ground if there is none. Keystones form a tree, and the keystone of a brick is
// where the lines of descent of its supports meet. A brick is safe to remove if
// it is no keystone, and it falls for each brick below it in the tree.
package day22

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 22) }

type Solution struct{ stack puzzle.Shared[[]settled] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	stack := s.stack.Get(in, settle)
	isKeystone, safe := make([]bool, len(stack)), len(stack)
	for _, b := range stack {
		if !isKeystone[b.keystone] {
			isKeystone[b.keystone], safe = true, safe-1
		}
	}
	return safe, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	falls := 0
	for _, b := range s.stack.Get(in, settle)[1:] {
		falls += b.depth - 1
	}
	return falls, nil
}

// A settled brick has its keystone as a place in the same list.
type settled struct{ top, keystone, depth, brick int }

// settle returns the ground, and then the bricks in the order that they land.
func settle(in *puzzle.Input) []settled {
	bricks, bottoms := readBricks(in)
	stack := make([]settled, 1, len(bricks)+1)
	var highest grid.Unbounded[int32]
	for _, i := range num.Ascending(bottoms) {
		b, floor, keystone := &bricks[i], 0, 0
		for at := b.from; at.X <= b.to.X && at.Y <= b.to.Y; at = at.Add(b.along) {
			cell := highest.Cell(at)
			below := &stack[*cell]
			if *cell > 0 && bricks[below.brick].top >= bottoms[i] {
				panic(parse.Errorf(b.line, 0, "the brick overlaps %s", bricks[below.brick].line))
			}
			if below.top > floor {
				floor, keystone = below.top, int(*cell)
			} else if below.top == floor {
				keystone = meet(stack, keystone, int(*cell))
			}
			*cell = int32(len(stack))
		}
		stack = append(stack, settled{floor + b.top - bottoms[i] + 1, keystone, stack[keystone].depth + 1, i})
	}
	return stack
}

func meet(stack []settled, a, b int) int {
	for a != b {
		a, b = min(a, b), stack[max(a, b)].keystone
	}
	return a
}

// A brick is as the snapshot shows it.
type brick struct {
	from, to, along geom.Point // seen from above
	top             int
	line            string
}

func readBricks(in *puzzle.Input) (bricks []brick, bottoms []int) {
	var p, q geom.Point3
	n := strings.Count(in.Text(), "~")
	bricks, bottoms = make([]brick, 0, n), make([]int, 0, n)
	for line := range parse.MustScanLines(in.Text(), "{},{},{}~{},{},{}", &p.X, &p.Y, &p.Z, &q.X, &q.Y, &q.Z) {
		if p.X+p.Y+p.Z > q.X+q.Y+q.Z {
			p, q = q, p
		}
		d := q.Sub(p)
		straight := max(d.X, d.Y, d.Z) == p.Taxicab(q)
		parse.MustHold(straight && p.Z >= 1 && max(d.X, d.Y) <= 10_000, line, "want a straight line of cubes above the ground, at most 10000 across")
		along := geom.Pt(min(d.X, 1), 1-min(d.X, 1))
		bricks, bottoms = append(bricks, brick{geom.Pt(p.X, p.Y), geom.Pt(q.X, q.Y), along, q.Z, line}), append(bottoms, p.Z)
	}
	return bricks, bottoms
}
