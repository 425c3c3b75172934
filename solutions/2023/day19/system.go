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

// readSystem returns the workflows, and the lines that list parts.
func readSystem(in *puzzle.Input) (s system, parts []string) {
	s.Define("A", nil)
	s.Define("R", nil)
	s.Number("in")
	var name, body string
	for _, line := range in.Lines() {
		if strings.HasPrefix(line, "{") {
			parts = append(parts, line)
		} else if strings.TrimSpace(line) != "" {
			parse.MustScan(line, "{}{{}}", &name, &body)
			s.Define(name, s.readRules(body))
		}
	}
	return parse.Must(s, s.Check()), parts
}

func (s *system) readRules(body string) []rule {
	rules := make([]rule, 0, strings.Count(body, ",")+1)
	for text, rest, more := strings.Cut(body, ","); more; text, rest, more = strings.Cut(rest, ",") {
		var category, sign byte
		var limit int
		var next string
		parse.MustScan(text, "{}{}{}:{}", &category, &sign, &limit, &next)
		r := rule{strings.IndexByte("xmas", category), limit, s.Number(next), sign == '>'}
		if r.category < 0 || !r.above && sign != '<' {
			panic(parse.Errorf(text, 0, "want x, m, a or s, and then < or >"))
		} else if r.above {
			r.split = num.MustAdd(limit, 1)
		}
		rules, body = append(rules, r), rest
	}
	return append(rules, rule{split: math.MinInt, above: true, next: s.Number(body)})
}
