// Package day21 solves Allergen Assessment.
//
// An allergen can only be in an ingredient that is in every food that lists it.
// An ingredient that is a suspect for none is safe, and elimination settles which
// of the rest holds which.
package day21

import (
	"maps"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/assign"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2020, 21) }

type Solution struct{ pantry puzzle.Shared[*pantry] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	p := s.pantry.Get(in, read)
	parse.MustHold(len(assign.Most(p.suspects)) == len(p.suspects), in.Text(), "the foods contradict each other")
	unsafe, safe := slices.Concat(slices.Collect(maps.Values(p.suspects))...), 0
	for n, name := range p.Names {
		if !slices.Contains(unsafe, name) {
			safe += p.Values[n].times
		}
	}
	return safe, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	holder, err := assign.Unique(s.pantry.Get(in, read).suspects)
	var dangerous []string
	for _, allergen := range slices.Sorted(maps.Keys(holder)) {
		dangerous = append(dangerous, holder[allergen])
	}
	return strings.Join(dangerous, ","), err
}

// A pantry has how each ingredient is used, and those that may hold each allergen.
type pantry struct {
	parse.Table[usage]
	suspects map[string][]string
}

type usage struct{ times, lastFood int }

func read(in *puzzle.Input) *pantry {
	p := &pantry{suspects: map[string][]string{}}
	for food, row := range in.Rows() {
		list, label, labelled := strings.Cut(row, "(")
		var allergens []string
		if labelled {
			parse.MustScan(label, "contains {})", &allergens)
		}
		for name := range strings.FieldsSeq(list) {
			n := p.Number(name)
			p.Values[n] = usage{p.Values[n].times + 1, food}
		}
		absent := func(name string) bool { return p.Values[p.Number(name)].lastFood != food }
		for _, allergen := range allergens {
			if _, known := p.suspects[allergen]; !known {
				p.suspects[allergen] = strings.Fields(list)
			}
			p.suspects[allergen] = slices.DeleteFunc(p.suspects[allergen], absent)
		}
	}
	return p
}
