package day19

import (
	"math"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

// A system is the rules of each workflow. A and R are workflows with no rules.
type system struct {
	parse.Table[[]rule]
	parts string // the text that lists them
}

// The numbers of the workflows A and in.
const accept, start = 0, 2

// A rule passes the ratings below split, or else those from split up.
type rule struct {
	category, split, next int
	above                 bool
}

func readSystem(in *puzzle.Input) *system {
	workflows, _, _ := strings.Cut(in.Text(), "\n{")
	s := &system{parts: in.Text()[len(workflows):]}
	s.Define("A", nil)
	s.Define("R", nil)
	s.Number("in")
	rules := make([]rule, 0, strings.Count(workflows, ",")+strings.Count(workflows, "}"))
	var name, body string
	for range parse.MustScanLines(workflows, "{}{{}}", &name, &body) {
		for text, rest, more := strings.Cut(body, ","); more; text, rest, more = strings.Cut(rest, ",") {
			rules, body = append(rules, s.readRule(text)), rest
		}
		rules = append(rules, rule{split: math.MinInt, above: true, next: s.Number(body)})
		s.Define(name, rules)
		rules = rules[len(rules):]
	}
	return parse.Must(s, s.Check())
}

func (s *system) readRule(text string) rule {
	test, next, _ := strings.Cut(text, ":")
	compares := len(test) >= 3 && strings.IndexByte("xmas", test[0]) >= 0 && (test[1] == '<' || test[1] == '>')
	parse.MustHold(compares && next != "", text, "want a rule such as x<5:name, about x, m, a or s")
	r := rule{strings.IndexByte("xmas", test[0]), parse.Must(parse.Int(test[2:])), s.Number(next), test[1] == '>'}
	if r.above {
		r.split = num.MustAdd(r.split, 1)
	}
	return r
}
