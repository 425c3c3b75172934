package day19

import (
	"math"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

// A system is the rules of each workflow. A and R are workflows with no rules.
type system struct{ parse.Table[[]rule] }

// The numbers of the workflows A and in.
const accept, start = 0, 2

// A rule passes the ratings below split, or else those from split up.
type rule struct {
	category, split, next int
	above                 bool
}

// readSystem returns the workflows, and the text that lists the parts.
func readSystem(in *puzzle.Input) (s system, parts string) {
	s.Define("A", nil)
	s.Define("R", nil)
	s.Number("in")
	workflows, _, _ := strings.Cut(in.Text(), "\n{")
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
	return parse.Must(s, s.Check()), in.Text()[len(workflows):]
}

func (s *system) readRule(text string) rule {
	test, next, _ := strings.Cut(text, ":")
	if len(test) < 3 || next == "" || strings.IndexByte("xmas", test[0]) < 0 || test[1] != '<' && test[1] != '>' {
		panic(parse.Errorf(text, 0, "want a rule such as x<5:name, about x, m, a or s"))
	}
	r := rule{strings.IndexByte("xmas", test[0]), parse.Must(parse.Int(test[2:])), s.Number(next), test[1] == '>'}
	if r.above {
		r.split = num.MustAdd(r.split, 1)
	}
	return r
}
