// Package day21 solves Monkey Math.
//
// In part 2, each monkey that waits for the human has one operand that is known.
// Undoing their operations from the root down leaves the number to yell. The
// puzzle gives no rule for rounding, so the arithmetic is in exact fractions.
package day21

import (
	"errors"
	"fmt"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 21) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return whole(read(in, "").listen("root").value) }

func (Solution) Part2(in *puzzle.Input) (any, error) {
	root := read(in, "humn").listen("root")
	if !root.waits {
		return nil, errors.New("root does not depend on humn")
	}
	root.operator = '-'
	var want num.Fraction // of m
	for m := root; m.left != nil; {
		if m.left.waits && m.right.waits {
			return nil, parse.Errorf(m.job, 0, "both operands depend on humn, so the equation cannot be solved by undoing it")
		}
		m, want = m.undo(want)
	}
	return whole(want)
}

// undo returns the operand that waits, and what it must be for m to yell want.
func (m *monkey) undo(want num.Fraction) (*monkey, num.Fraction) {
	waiting, known := m.left, m.right.value
	if m.right.waits {
		waiting, known = m.right, m.left.value
	}
	var zero num.Fraction
	switch {
	case m.operator == '+':
		return waiting, want.Sub(known)
	case m.operator == '-' && m.left.waits:
		return waiting, want.Add(known)
	case m.operator == '-':
		return waiting, known.Sub(want)
	case known == zero || m.operator == '/' && m.right.waits && want == zero:
		panic(parse.Errorf(m.job, 0, "no one number from humn makes this %v", want))
	case m.operator == '*':
		return waiting, want.Div(known)
	case m.left.waits:
		return waiting, want.Mul(known)
	}
	return waiting, known.Div(want)
}

func whole(answer num.Fraction) (int, error) {
	if n, ok := answer.Int(); ok {
		return n, nil
	}
	return 0, fmt.Errorf("the answer would be %v, which is not a whole number", answer)
}
