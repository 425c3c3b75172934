// Package day13 solves Distress Signal.
//
// Packets are ordered as words are in a dictionary. A divider's place is one more
// than the number of packets before it, so nothing needs sorting.
package day13

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 13) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	packets, sum := read(in), 0
	if len(packets)%2 != 0 {
		return nil, parse.Errorf(in.Text(), len(in.Text()), "want pairs, got %d packets", len(packets))
	}
	for i := 0; i < len(packets); i += 2 {
		if compare(packets[i], packets[i+1]) < 0 {
			sum += i/2 + 1
		}
	}
	return sum, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	packets, key := read(in), 1
	for i, text := range []string{"[[2]]", "[[6]]"} {
		divider, place := parse.Must(parse.Nested(text)), i+1
		for _, packet := range packets {
			order := compare(packet, divider)
			if order == 0 {
				return nil, fmt.Errorf("the packet %v may go either side of the divider %v", packet, divider)
			} else if order < 0 {
				place++
			}
		}
		key *= place
	}
	return key, nil
}

func compare(a, b parse.Tree) int {
	if !a.IsList() && !b.IsList() {
		return cmp.Compare(a.Number, b.Number)
	}
	return slices.CompareFunc(asList(a), asList(b), compare)
}

func asList(t parse.Tree) []parse.Tree {
	if t.IsList() {
		return t.Items
	}
	return []parse.Tree{t}
}

func read(in *puzzle.Input) []parse.Tree { return parse.Must(parse.Lines(in.Text(), parse.Nested)) }
