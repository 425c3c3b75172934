// Package day21 solves Monkey Math.
//
// In part 2, each monkey that waits for the human has one operand that is known.
// Undoing their operations from the root down leaves the number to yell. The
// puzzle gives no rule for rounding, so the arithmetic is in exact fractions.
package day21

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 21) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return whole(read(in, "").ask("root").value) }

func (Solution) Part2(in *puzzle.Input) (any, error) {
	t := read(in, "humn")
	if t.ask("root"); len(t.pending) == 0 {
		return nil, errors.New("root does not depend on humn")
	}
	var zero, want num.Fraction
	t.pending[len(t.pending)-1].operator = '-' // equal numbers differ by 0
	for _, s := range slices.Backward(t.pending) {
		switch op := s.operator; {
		case s.known == zero && (op == '*' || op == '/'):
			return nil, parse.Errorf(s.job, 0, "no one number from humn makes this %v", want)
		case s.knownFirst && (op == '-' || op == '/'):
			want = work(s.job, s.known, op, want)
		default:
			want = work(s.job, want, inverses[strings.IndexByte(operators, op)], s.known)
		}
	}
	return whole(want)
}

const operators, inverses = "+-*/", "-+/*"

func work(job string, a num.Fraction, operator byte, b num.Fraction) num.Fraction {
	switch {
	case operator == '+':
		return a.Add(b)
	case operator == '-':
		return a.Sub(b)
	case operator == '*':
		return a.Mul(b)
	case b == num.Fraction{}:
		panic(parse.Errorf(job, 0, "cannot divide %v by zero", a))
	}
	return a.Div(b)
}

func whole(answer num.Fraction) (int, error) {
	if n, ok := answer.Int(); ok {
		return n, nil
	}
	return 0, fmt.Errorf("the answer would be %v, which is not a whole number", answer)
}
