// Package day21 solves Monkey Math.
//
// In part 2, each monkey that waits for the human has one operand that is known.
// Undoing their operations from the root down leaves the number to yell. The
// puzzle gives no rule for rounding, so the arithmetic is in exact fractions.
package day21

import (
	"errors"
	"fmt"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 21) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return whole(root(in, "").value) }

func (Solution) Part2(in *puzzle.Input) (any, error) {
	m := root(in, "humn")
	if !m.waits {
		return nil, errors.New("root does not depend on humn")
	}
	var zero, want num.Fraction
	for m.operator = '-'; m.left != nil; { // equal numbers differ by 0
		waiting, known := m.left, m.right
		if known.waits {
			waiting, known = known, waiting
		}
		switch op := m.operator; {
		case known.waits:
			return nil, parse.Errorf(m.job, 0, "both operands depend on humn, so this cannot be undone")
		case known.value == zero && (op == '*' || op == '/'):
			return nil, parse.Errorf(m.job, 0, "no one number from humn makes this %v", want)
		case known == m.left && (op == '-' || op == '/'):
			want = m.work(known.value, op, want)
		default:
			want = m.work(want, "-+/*"[strings.IndexByte(operators, op)], known.value)
		}
		m = waiting
	}
	return whole(want)
}

func whole(answer num.Fraction) (int, error) {
	if n, ok := answer.Int(); ok {
		return n, nil
	}
	return 0, fmt.Errorf("the answer would be %v, which is not a whole number", answer)
}
