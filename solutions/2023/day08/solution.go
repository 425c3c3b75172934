// Package day08 solves Haunted Wasteland.
//
// A ghost that begins the instructions at a node where it has begun them before
// repeats itself from then on. So the times at which it is on a goal make a
// schedule, and the answer is the first time that is in all of them. In real
// inputs that is the least common multiple of the periods, but the puzzle does
// not promise so, and this does not rely on it.
package day08

import (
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
	forks, isGoal := network.Values, make([]bool, len(network.Names))
	for node, name := range network.Names {
		isGoal[node] = matches(name, goal)
	}
	step := func(node, turn int) (int, bool) { return forks[node][sides[turns[turn]]], isGoal[node] }
	var ghosts []cycle.Schedule
	for node, name := range network.Names {
		if matches(name, start) {
			ghosts = append(ghosts, cycle.ScheduleOf(node, len(turns), step))
		}
	}
	parse.MustHold(ghosts != nil, in.Text(), "there is no node "+start+" to start from")
	return cycle.Coincide(ghosts...)
}

var sides = [256]int{'L': 0, 'R': 1}

func readDocuments(in *puzzle.Input) (turns string, network parse.Table[[2]int]) {
	var nodes, name, left, right string
	parse.MustScan(in.Text(), "{} {}", &turns, &nodes)
	stray := strings.TrimLeft(turns, "LR")
	parse.MustHold(stray == "", stray, "want L or R")
	for range parse.MustScanLines(nodes, "{} = ({}, {})", &name, &left, &right) {
		network.Define(name, [2]int{network.Number(left), network.Number(right)})
	}
	return turns, parse.Must(network, network.Check())
}
