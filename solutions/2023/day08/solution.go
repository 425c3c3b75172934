// Package day08 solves Haunted Wasteland.
//
// A ghost that begins the instructions at a node where it has begun them before
// repeats itself from then on. So the times at which it is on a goal make a
// schedule, and the answer is the first time that is in all of them. In real
// inputs that is the least common multiple of the periods, but the puzzle does
// not promise so, and this does not rely on it.
package day08

import (
	"fmt"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/cycle"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 8) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	return steps(in, "AAA", "ZZZ", func(name, want string) bool { return name == want })
}

func (Solution) Part2(in *puzzle.Input) (any, error) { return steps(in, "A", "Z", strings.HasSuffix) }

func steps(in *puzzle.Input, start, goal string, matches func(name, want string) bool) (int, error) {
	turns, network := readDocuments(in)
	left, right, isGoal := make([]int, len(network.Names)), make([]int, len(network.Names)), make([]bool, len(network.Names))
	for node, fork := range network.Values {
		left[node], right[node], isGoal[node] = fork[0], fork[1], matches(network.Names[node], goal)
	}
	route := make([][]int, len(turns))
	for i, turn := range turns {
		if route[i] = left; turn == 'R' {
			route[i] = right
		} else if turn != 'L' {
			return 0, parse.Errorf(turns, i, "want L or R")
		}
	}
	var ghosts []cycle.Schedule
	for node, name := range network.Names {
		if matches(name, start) {
			ghosts = append(ghosts, arrivals(node, route, isGoal))
		}
	}
	if ghosts == nil {
		return 0, fmt.Errorf("there is no node %s to start from", start)
	}
	return cycle.Coincide(ghosts...)
}

// arrivals takes a route that says, for each instruction, where every node leads.
func arrivals(start int, route [][]int, isGoal []bool) cycle.Schedule {
	var times []int
	begun := 0
	follow := func(node int) int {
		for i, next := range route {
			if isGoal[node] {
				times = append(times, begun+i)
			}
			node = next[node]
		}
		begun += len(route)
		return node
	}
	lead, period := cycle.Find(start, follow, func(node int) int { return node })
	return cycle.Schedule{Times: times, Lead: lead * len(route), Period: period * len(route)}
}

func readDocuments(in *puzzle.Input) (turns string, network parse.Table[[2]int]) {
	var nodes, name, left, right string
	parse.MustScan(in.Text(), "{} {}", &turns, &nodes)
	for range parse.MustScanLines(nodes, "{} = ({}, {})", &name, &left, &right) {
		network.Define(name, [2]int{network.Number(left), network.Number(right)})
	}
	return turns, parse.Must(network, network.Check())
}
