// Package day21 solves Allergen Assessment.
//
// An allergen can only be in an ingredient that is in every food that lists it.
// An ingredient that is a suspect for none is safe, and elimination settles which
// of the rest holds which.
package day21

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/assign"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2020, 21) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	pantry, suspects := read(in)
	if len(assign.Most(suspects)) < len(suspects) {
		return nil, fmt.Errorf("the foods contradict each other: %w", assign.ErrImpossible)
	}
	unsafe, safe := slices.Concat(slices.Collect(maps.Values(suspects))...), 0
	for n, name := range pantry.Names {
		if !slices.Contains(unsafe, name) {
			safe += pantry.Values[n].times
		}
	}
	return safe, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	_, suspects := read(in)
	holder, err := assign.Unique(suspects)
	var dangerous []string
	for _, allergen := range slices.Sorted(maps.Keys(holder)) {
		dangerous = append(dangerous, holder[allergen])
	}
	return strings.Join(dangerous, ","), err
}

type usage struct{ times, lastFood int }

// read returns how each ingredient is used, and those that may hold each
// allergen.
func read(in *puzzle.Input) (pantry parse.Table[usage], suspects map[string][]string) {
	suspects = map[string][]string{}
	for food, row := range in.Rows() {
		list, label, labelled := strings.Cut(row, "(")
		var allergens []string
		if labelled {
			parse.MustScan(label, "contains {})", &allergens)
		}
		for name := range strings.FieldsSeq(list) {
			n := pantry.Number(name)
			pantry.Values[n] = usage{pantry.Values[n].times + 1, food}
		}
		absent := func(name string) bool { return pantry.Values[pantry.Number(name)].lastFood != food }
		for _, allergen := range allergens {
			if _, known := suspects[allergen]; !known {
				suspects[allergen] = strings.Fields(list)
			} else {
				suspects[allergen] = slices.DeleteFunc(suspects[allergen], absent)
			}
		}
	}
	return pantry, suspects
}
