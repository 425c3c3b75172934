// Package day03 solves Gear Ratios.
//
// Both parts look outward from the symbols. A number is known by the place of its
// first digit, as two numbers can be equal and one can touch two symbols.
package day03

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/num"
)

func init() { puzzle.Register[Solution](2023, 3) }

type Solution struct{ sums puzzle.Shared[sums] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.sums.Get(in, inspect).parts, nil }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.sums.Get(in, inspect).ratios, nil }

type sums struct{ parts, ratios int }

func inspect(in *puzzle.Input) (s sums) {
	engine := in.Grid()
	counted := make([]bool, engine.Len())
	for i, c := range engine.Cells() {
		if c == '.' || isDigit(c) {
			continue
		}
		parts := around(engine, engine.Point(i), make([]number, 0, 6))
		for _, n := range parts {
			if !counted[n.start] {
				counted[n.start], s.parts = true, num.MustAdd(s.parts, n.value)
			}
		}
		if c == '*' && len(parts) == 2 {
			s.ratios = num.MustAdd(s.ratios, num.MustMul(parts[0].value, parts[1].value))
		}
	}
	return s
}

type number struct{ start, value int }

// around appends to found the numbers that touch a symbol.
func around(engine *grid.Grid[byte], symbol geom.Point, found []number) []number {
	for y := max(symbol.Y-1, 0); y < min(symbol.Y+2, engine.Height()); y++ {
		row, x := engine.Row(y), symbol.X
		for x > 0 && isDigit(row[x-1]) {
			x--
		}
		for ; x <= symbol.X+1; x++ {
			start, value := x, 0
			for ; x < len(row) && isDigit(row[x]); x++ {
				value = num.MustAdd(num.MustMul(value, 10), int(row[x]-'0'))
			}
			if x > start {
				found = append(found, number{engine.Index(geom.Pt(start, y)), value})
			}
		}
	}
	return found
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
