package day21

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

type monkey struct {
	job          string
	asked, heard bool
	waits        bool // for the unknown, and so has no value
	operator     byte
	left, right  *monkey
	value        num.Fraction
}

// A troop holds the monkeys by name.
type troop map[string]*monkey

// read takes the monkey called unknown, if there is one, to wait for itself.
func read(in *puzzle.Input, unknown string) troop {
	rows := in.Rows()
	t, monkeys := make(troop, len(rows)), make([]monkey, len(rows))
	for i, row := range rows {
		name, job, ok := strings.Cut(row, ": ")
		m := &monkeys[i]
		if t[name] = m; !ok || len(t) <= i {
			panic(parse.Errorf(row, 0, "want a new name, a colon and a job"))
		}
		m.job, m.waits, m.heard = job, name == unknown, name == unknown
	}
	return t
}

// listen returns a monkey once it has done as much of its job as it can.
func (t troop) listen(name string) *monkey {
	m := t[name]
	switch {
	case m == nil:
		panic(parse.Errorf(name, 0, "no monkey is called %s", name))
	case m.heard:
		return m
	case m.asked:
		panic(parse.Errorf(name, 0, "%s waits for itself", name))
	}
	m.asked = true
	if left, rest, _ := strings.Cut(m.job, " "); len(rest) > 2 && rest[1] == ' ' && strings.IndexByte("+-*/", rest[0]) >= 0 {
		m.left, m.operator, m.right = t.listen(left), rest[0], t.listen(rest[2:])
		if m.waits = m.left.waits || m.right.waits; !m.waits {
			m.value = m.work(m.left.value, m.right.value)
		}
	} else {
		m.value = num.FractionOf(parse.Must(parse.Int(m.job)), 1)
	}
	m.heard = true
	return m
}

func (m *monkey) work(a, b num.Fraction) num.Fraction {
	switch {
	case m.operator == '+':
		return a.Add(b)
	case m.operator == '-':
		return a.Sub(b)
	case m.operator == '*':
		return a.Mul(b)
	case b == num.Fraction{}:
		panic(parse.Errorf(m.job, 0, "cannot divide %v by zero", a))
	}
	return a.Div(b)
}
