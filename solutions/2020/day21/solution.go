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
	"github.com/aoc/aoc/utils/set"
)

func init() { puzzle.Register[Solution](2020, 21) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	foods, suspects := read(in)
	if len(assign.Most(suspects)) < len(suspects) {
		return nil, fmt.Errorf("the foods contradict each other: %w", assign.ErrImpossible)
	}
	unsafe, safe := set.Of(slices.Concat(slices.Collect(maps.Values(suspects))...)...), 0
	for _, ingredients := range foods {
		for _, ingredient := range ingredients {
			if !unsafe.Contains(ingredient) {
				safe++
			}
		}
	}
	return safe, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	_, suspects := read(in)
	holder, err := assign.Unique(suspects)
	if err != nil {
		return nil, err
	}
	var dangerous []string
	for _, allergen := range slices.Sorted(maps.Keys(holder)) {
		dangerous = append(dangerous, holder[allergen])
	}
	return strings.Join(dangerous, ","), nil
}

// read returns the ingredients of each food, and those that may hold each allergen.
func read(in *puzzle.Input) (foods [][]string, suspects map[string][]string) {
	suspects = map[string][]string{}
	return parse.Must(parse.Lines(in.Text(), func(line string) ([]string, error) {
		list, label, labelled := strings.Cut(line, "(")
		ingredients, allergens := strings.Fields(list), []string(nil)
		if labelled {
			parse.MustScan(label, "contains {})", &allergens)
		}
		for _, allergen := range allergens {
			if _, known := suspects[allergen]; !known {
				suspects[allergen] = slices.Clone(ingredients)
			} else {
				suspects[allergen] = slices.DeleteFunc(suspects[allergen], func(s string) bool { return !slices.Contains(ingredients, s) })
			}
		}
		return ingredients, nil
	})), suspects
}
