// Package day19 solves Aplenty.
//
// All possible parts make a box with four axes, and each rule cuts a box in two.
// So the whole box goes through the workflows at once, in pieces. One part is a
// box of one point.
package day19

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/interval"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 19) }

type Solution struct{ system puzzle.Shared[*system] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	system := s.system.Get(in, readSystem)
	var x, m, a, shiny, total int
	for range parse.MustScanLines(system.parts, "{x={},m={},a={},s={}}", &x, &m, &a, &shiny) {
		part := ratings{interval.Of(x, x), interval.Of(m, m), interval.Of(a, a), interval.Of(shiny, shiny)}
		total = num.MustAdd(total, system.accepted(start, part, 0)*num.Sum([]int{x, m, a, shiny}))
	}
	return total, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	system := s.system.Get(in, readSystem)
	all := interval.Of(1, 4000)
	return system.accepted(start, ratings{all, all, all, all}, 0), nil
}

type ratings [4]interval.Interval

// accepted counts the parts that end in A, from a workflow that they have come
// to by way of so many others.
func (s *system) accepted(workflow int, parts ratings, depth int) (n int) {
	if workflow == accept {
		return interval.Box(parts[:]).Len()
	} else if name := s.Names[workflow]; depth > len(s.Names) {
		panic(parse.Errorf(name, 0, "some parts go round and round, through %s", name))
	}
	for _, r := range s.Values[workflow] {
		passed, failed := parts[r.category].Split(r.split)
		if r.above {
			passed, failed = failed, passed
		}
		if parts[r.category] = passed; !passed.Empty() {
			n += s.accepted(r.next, parts, depth+1)
		}
		if parts[r.category] = failed; failed.Empty() {
			break
		}
	}
	return n
}
