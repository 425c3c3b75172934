package day21

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

type troop struct {
	number  map[string]int // each name's place in jobs and replies
	jobs    []string
	replies []reply
	unknown string // the monkey that cannot be heard, if any
	pending []step // of those that wait for it, from it up
}

type reply struct {
	value              num.Fraction
	asked, done, waits bool
}

// A step is a job that has one operand known.
type step struct {
	job        string
	operator   byte
	known      num.Fraction
	knownFirst bool
}

func read(in *puzzle.Input, unknown string) *troop {
	rows := in.Rows()
	t := &troop{make(map[string]int, len(rows)), rows, make([]reply, len(rows)), unknown, nil}
	for i, row := range rows {
		name, job, ok := strings.Cut(row, ": ")
		if t.number[name], t.jobs[i] = i, job; !ok || name == "" || len(t.number) <= i {
			panic(parse.Errorf(row, 0, "want a new name, a colon and a job"))
		}
	}
	return t
}

func (t *troop) ask(name string) *reply {
	n, ok := t.number[name]
	if !ok {
		panic(parse.Errorf(name, 0, "no monkey is called %s", name))
	}
	r := &t.replies[n]
	switch {
	case name == t.unknown:
		r.waits = true
	case !r.asked:
		r.asked = true
		r.value, r.waits = t.do(t.jobs[n])
		r.done = true
	case !r.done:
		panic(parse.Errorf(name, 0, "%s waits for itself", name))
	}
	return r
}

func (t *troop) do(job string) (value num.Fraction, waits bool) {
	first, rest, _ := strings.Cut(job, " ")
	if len(rest) < 3 || rest[1] != ' ' || strings.IndexByte(operators, rest[0]) < 0 {
		return num.FractionOf(parse.Must(parse.Int(job)), 1), false
	}
	switch a, b := t.ask(first), t.ask(rest[2:]); {
	case a.waits && b.waits:
		panic(parse.Errorf(job, 0, "both operands depend on %s, so this cannot be undone", t.unknown))
	case a.waits:
		t.pending = append(t.pending, step{job, rest[0], b.value, false})
	case b.waits:
		t.pending = append(t.pending, step{job, rest[0], a.value, true})
	default:
		return work(job, a.value, rest[0], b.value), false
	}
	return value, true
}
