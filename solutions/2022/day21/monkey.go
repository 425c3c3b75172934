package day21

import (
	"cmp"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

const operators = "+-*/"

type monkey struct {
	job         string // empty until it is asked
	left, right *monkey
	value       num.Fraction
	operator    byte
	busy        bool // asking others
	waits       bool // for the unknown, and so has no value
}

// root returns the monkey of that name, once all have done as much as they can
// without hearing from the one called unknown.
func root(in *puzzle.Input, unknown string) *monkey {
	var jobs parse.Table[string]
	for _, row := range in.Rows() {
		name, job, ok := strings.Cut(row, ": ")
		if !ok {
			panic(parse.Errorf(row, 0, "want a name, a colon and a job"))
		}
		jobs.Define(name, job)
	}
	monkeys := make([]monkey, len(jobs.Names))
	var ask func(name string) *monkey
	ask = func(name string) *monkey {
		n := jobs.Number(name)
		if n >= len(monkeys) || monkeys[n].busy {
			panic(cmp.Or(jobs.Check(), parse.Errorf(name, 0, "%s waits for itself", name)))
		}
		m := &monkeys[n]
		if m.job != "" {
			return m
		}
		m.job, m.busy, m.waits = jobs.Values[n], true, name == unknown
		left, rest, _ := strings.Cut(m.job, " ")
		switch {
		case m.waits:
		case len(rest) < 3 || rest[1] != ' ' || strings.IndexByte(operators, rest[0]) < 0:
			m.value = num.FractionOf(parse.Must(parse.Int(m.job)), 1)
		default:
			m.left, m.operator, m.right = ask(left), rest[0], ask(rest[2:])
			if m.waits = m.left.waits || m.right.waits; !m.waits {
				m.value = m.work(m.left.value, m.operator, m.right.value)
			}
		}
		m.busy = false
		return m
	}
	return ask("root")
}

func (m *monkey) work(a num.Fraction, operator byte, b num.Fraction) num.Fraction {
	switch {
	case operator == '+':
		return a.Add(b)
	case operator == '-':
		return a.Sub(b)
	case operator == '*':
		return a.Mul(b)
	case b == num.Fraction{}:
		panic(parse.Errorf(m.job, 0, "cannot divide %v by zero", a))
	}
	return a.Div(b)
}
