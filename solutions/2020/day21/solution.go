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
	uses, suspects := read(in)
	if len(assign.Most(suspects)) < len(suspects) {
		return nil, fmt.Errorf("the foods contradict each other: %w", assign.ErrImpossible)
	}
	for _, ingredients := range suspects {
		for _, suspect := range ingredients {
			uses, suspect.uses = uses-suspect.uses, 0
		}
	}
	return uses, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	_, suspects := read(in)
	holder, err := assign.Unique(suspects)
	var dangerous []string
	for _, allergen := range slices.Sorted(maps.Keys(holder)) {
		dangerous = append(dangerous, holder[allergen].name)
	}
	return strings.Join(dangerous, ","), err
}

type ingredient struct {
	name           string
	uses, lastFood int
}

func (i *ingredient) String() string { return i.name }

// read returns how many ingredients the foods list in all, and the ingredients
// that may hold each allergen.
func read(in *puzzle.Input) (uses int, suspects map[string][]*ingredient) {
	named, suspects := map[string]*ingredient{}, map[string][]*ingredient{}
	var ingredients []*ingredient
	for food, row := range in.Rows() {
		list, label, labelled := strings.Cut(row, "(")
		ingredients = ingredients[:0]
		for _, name := range strings.Fields(list) {
			i := named[name]
			if i == nil {
				i = &ingredient{name: name}
				named[name] = i
			}
			i.uses, i.lastFood, ingredients, uses = i.uses+1, food, append(ingredients, i), uses+1
		}
		var allergens []string
		if labelled {
			parse.MustScan(label, "contains {})", &allergens)
		}
		for _, allergen := range allergens {
			if _, known := suspects[allergen]; !known {
				suspects[allergen] = slices.Clone(ingredients)
			}
			suspects[allergen] = slices.DeleteFunc(suspects[allergen], func(i *ingredient) bool { return i.lastFood != food })
		}
	}
	return uses, suspects
}
