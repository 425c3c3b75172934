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

// Solution keeps the network for the other part.
type Solution struct{ lan *graph.Graph[string] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	n := 0
	for three := range s.network(in).Cliques(3) {
		if slices.ContainsFunc(three, func(name string) bool { return name[0] == 't' }) {
			n++
		}
	}
	return n, nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	party := s.network(in).MaxClique()
	slices.Sort(party)
	return strings.Join(party, ","), nil
}

func (s *Solution) network(in *puzzle.Input) *graph.Graph[string] {
	if s.lan == nil {
		lan := graph.New[string]()
		var a, b string
		for _, line := range in.Lines() {
			parse.MustScan(line, "{}-{}", &a, &b)
			lan.Link(a, b)
		}
		s.lan = lan
	}
	return s.lan
}
