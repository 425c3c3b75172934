// Package day07 solves No Space Left On Device.
//
// A directory is always entered after its parent, so going through them from the
// last to the first adds each one's size to its parent's when it is complete. The
// session may enter or list a directory any number of times.
package day07

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 7) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	return num.Sum(slices.DeleteFunc(sizes(in), func(size int) bool { return size > 100_000 })), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	const disk, update = 70_000_000, 30_000_000
	all := sizes(in)
	needed := all[0] - (disk - update)
	return slices.Min(slices.DeleteFunc(all, func(size int) bool { return size < needed })), nil
}

type entry struct {
	parent int
	name   string
}

// sizes returns the total size of each directory, with the root's first.
func sizes(in *puzzle.Input) []int {
	rows := in.Rows()
	parents, totals, number := []int{0}, []int{0}, make(map[entry]int, len(rows)/4)
	here := 0
	for _, line := range rows {
		switch name, moves := strings.CutPrefix(line, "$ cd "); {
		case moves && name == "/":
			here = 0
		case moves && name == "..":
			here = parents[here]
		case moves:
			child := entry{here, name}
			if here = number[child]; here == 0 {
				here, number[child] = len(totals), len(totals)
				parents, totals = append(parents, child.parent), append(totals, 0)
			}
		case line == "$ ls":
			totals[here] = 0
		case !strings.HasPrefix(line, "dir "):
			size, _, _ := strings.Cut(line, " ")
			totals[here] = num.MustAdd(totals[here], parse.Must(parse.Int(size)))
		}
	}
	for dir := len(totals) - 1; dir > 0; dir-- {
		totals[parents[dir]] = num.MustAdd(totals[parents[dir]], totals[dir])
	}
	return totals
}
