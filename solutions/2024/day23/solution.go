// Package day23 solves LAN Party.
//
// Computers that are all linked to each other are a clique. Part 1 counts some
// of those of three, and the party is the largest.
package day23

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/graph"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2024, 23) }

type Solution struct {
	lan puzzle.Shared[*graph.Graph[string]]
}

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	n := 0
	for three := range s.lan.Get(in, network).Cliques(3) {
		if slices.ContainsFunc(three, func(name string) bool { return name[0] == 't' }) {
			n++
		}
	}
	return n, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	party := s.lan.Get(in, network).MaxClique()
	slices.Sort(party)
	return strings.Join(party, ","), nil
}

func network(in *puzzle.Input) *graph.Graph[string] {
	lan := graph.New[string]()
	var a, b string
	for range parse.MustScanLines(in.Text(), "{}-{}", &a, &b) {
		lan.Link(a, b)
	}
	return lan
}
