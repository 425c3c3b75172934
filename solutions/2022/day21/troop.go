package day21

import (
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

// A troop has each monkey's job and reply, by its number.
type troop struct {
	jobs    []job
	replies []reply
}

type reply struct {
	value num.Fraction
	state int
}

const unasked, asked, known, waiting = 0, 1, 2, 3

func listen(jobs *parse.Table[job]) *troop {
	return &troop{jobs.Values, make([]reply, len(jobs.Values))}
}

func (t *troop) ask(monkey int) *reply {
	j, r := &t.jobs[monkey], &t.replies[monkey]
	parse.MustHold(r.state != asked, j.text, "this job waits for itself")
	if r.state != unasked {
		return r
	}
	switch r.state = asked; {
	case j.operator == 0:
		*r = reply{num.FractionOf(j.left, 1), known}
	case t.waits(*j):
		r.state = waiting
	default:
		*r = reply{j.work(t.replies[j.left].value, t.replies[j.right].value), known}
	}
	return r
}

// waits asks both operands of j, and reports whether either needs the human.
func (t *troop) waits(j job) bool { return max(t.ask(j.left).state, t.ask(j.right).state) == waiting }
