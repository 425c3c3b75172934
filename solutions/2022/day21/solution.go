// Package day21 solves Monkey Math.
//
// In part 2, each monkey that waits for the human has one operand that is known.
// Undoing their operations from the root down leaves the number to yell. The
// puzzle gives no rule for rounding, so the arithmetic is in exact fractions.
package day21

import (
	"fmt"
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 21) }

type Solution struct {
	jobs puzzle.Shared[*parse.Table[job]]
}

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	return whole(listen(s.jobs.Get(in, read)).ask(root).value)
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	jobs := s.jobs.Get(in, read)
	t, human := listen(jobs), slices.Index(jobs.Names, "humn")
	parse.MustHold(human >= 0, in.Text(), "no monkey is called humn")
	t.replies[human].state = waiting
	var want num.Fraction
	for at := root; at != human; {
		j := t.jobs[at]
		parse.MustHold(j.operator != 0 && t.waits(j), j.text, "root does not depend on humn")
		if at == root {
			j.operator = '-' // equal numbers differ by 0
		}
		switch a, b := t.ask(j.left), t.ask(j.right); {
		case b.state == known:
			at, want = j.left, j.undo(want, b.value, false)
		case a.state == known:
			at, want = j.right, j.undo(want, a.value, true)
		default:
			return nil, parse.Errorf(j.text, 0, "both operands depend on humn, so this cannot be undone")
		}
	}
	return whole(want)
}

func whole(answer num.Fraction) (int, error) {
	if n, ok := answer.Int(); ok {
		return n, nil
	}
	return 0, fmt.Errorf("the answer would be %v, which is not a whole number", answer)
}
