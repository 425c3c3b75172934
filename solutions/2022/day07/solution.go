// Package day07 solves No Space Left On Device.
//
// A directory is always entered after its parent, so going through them from the
// last to the first adds each one's size to its parent's when it is complete. The
// session may enter or list a directory any number of times.
package day07

import (
	"slices"
	"strconv"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 7) }

type Solution struct{ sizes puzzle.Shared[[]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	sizes := slices.Clone(s.sizes.Get(in, measure))
	return num.Sum(slices.DeleteFunc(sizes, func(size int) bool { return size > 100_000 })), nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	sizes := slices.Clone(s.sizes.Get(in, measure))
	needed := 30_000_000 - (70_000_000 - sizes[0])
	return slices.Min(slices.DeleteFunc(sizes, func(size int) bool { return size < needed })), nil
}

// measure returns the total size of each directory, with the root's first.
func measure(in *puzzle.Input) []int {
	var dirs parse.Table[int] // each by its parent's number and its name
	here, parents := dirs.Number(""), []int{0}
	for _, row := range in.Rows() {
		switch name, moves := strings.CutPrefix(row, "$ cd "); {
		case moves && name == "/":
			here = 0
		case moves && name == "..":
			here = parents[here]
		case moves:
			parent := here
			if here = dirs.Number(strconv.Itoa(parent) + "/" + name); here == len(parents) {
				parents = append(parents, parent)
			}
		case row == "$ ls":
			dirs.Values[here] = 0
		case !strings.HasPrefix(row, "dir "):
			size, _, _ := strings.Cut(row, " ")
			dirs.Values[here] = num.MustAdd(dirs.Values[here], parse.Must(parse.Int(size)))
		}
	}
	for dir, parent := range slices.Backward(parents[1:]) {
		dirs.Values[parent] = num.MustAdd(dirs.Values[parent], dirs.Values[dir+1])
	}
	return dirs.Values
}
