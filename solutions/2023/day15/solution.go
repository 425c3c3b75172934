// Package day15 solves Lens Library.
//
// The hash is what arithmetic on a byte does by itself, and the boxes are a hash
// table whose buckets keep their order.
package day15

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 15) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	total := 0
	for step := range strings.SplitSeq(sequence(in), ",") {
		total += int(hash(step))
	}
	return total, nil
}

type lens struct {
	label string
	focus int
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	var boxes [256][]lens
	for step := range strings.SplitSeq(sequence(in), ",") {
		label, removes := strings.CutSuffix(step, "-")
		var focus int
		if !removes {
			last := len(step) - 1
			if last < 1 || step[last-1] != '=' || step[last] < '1' || step[last] > '9' {
				return nil, parse.Errorf(cmp.Or(step, in.Text()), 0, "want a step such as ab- or ab=1 to ab=9, got %q", step)
			}
			label, focus = step[:last-1], int(step[last]-'0')
		}
		box := &boxes[hash(label)]
		switch slot := slices.IndexFunc(*box, func(l lens) bool { return l.label == label }); {
		case slot >= 0 && removes:
			*box = slices.Delete(*box, slot, slot+1)
		case slot >= 0:
			(*box)[slot].focus = focus
		case !removes:
			*box = append(*box, lens{label, focus})
		}
	}
	power := 0
	for number, box := range boxes {
		for slot, l := range box {
			power += (number + 1) * (slot + 1) * l.focus
		}
	}
	return power, nil
}

// sequence returns the steps on one line, as line ends do not count.
func sequence(in *puzzle.Input) string { return strings.Join(in.Rows(), "") }

func hash(text string) (value byte) {
	for i := range len(text) {
		value = (value + text[i]) * 17
	}
	return value
}
