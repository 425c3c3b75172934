package day21

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

// A job is an operation on the numbers of two monkeys. With no operator, it is
// to yell left itself.
type job struct {
	text        string
	operator    byte
	left, right int
}

const operators, inverses = "+-*/", "-+/*"

const root = 0 // its number

func read(in *puzzle.Input) *parse.Table[job] {
	jobs := new(parse.Table[job])
	jobs.Number("root")
	for _, row := range in.Rows() {
		name, text, ok := strings.Cut(row, ": ")
		parse.MustHold(ok && name != "", row, "want a name, a colon and a job")
		if left, rest, _ := strings.Cut(text, " "); len(rest) > 2 && rest[1] == ' ' && strings.IndexByte(operators, rest[0]) >= 0 {
			jobs.Define(name, job{text, rest[0], jobs.Number(left), jobs.Number(rest[2:])})
		} else {
			jobs.Define(name, job{text: text, left: parse.Must(parse.Int(text))})
		}
	}
	return parse.Must(jobs, jobs.Check())
}

func (j job) work(a, b num.Fraction) num.Fraction {
	switch j.operator {
	case '+':
		return a.Add(b)
	case '-':
		return a.Sub(b)
	case '*':
		return a.Mul(b)
	}
	parse.MustHold(b != num.Fraction{}, j.text, "cannot divide by zero")
	return a.Div(b)
}

// undo returns the operand that gives result, together with the other one.
func (j job) undo(result, other num.Fraction, otherFirst bool) num.Fraction {
	parse.MustHold(other != num.Fraction{} || j.operator == '+' || j.operator == '-', j.text, "no one number from humn gives this the value that it needs")
	if otherFirst && (j.operator == '-' || j.operator == '/') {
		return j.work(other, result)
	}
	j.operator = inverses[strings.IndexByte(operators, j.operator)]
	return j.work(result, other)
}
