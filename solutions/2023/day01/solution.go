// Package day01 solves Trebuchet?!
//
// Spelled digits can overlap, as in "twone", so nothing is replaced. The first
// digit is sought from the left, and the last from the right.
package day01

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 1) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return calibrate(in, nil), nil }

func (Solution) Part2(in *puzzle.Input) (any, error) {
	return calibrate(in, []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}), nil
}

// calibrate takes names as the spellings of the digits from 1 up.
func calibrate(in *puzzle.Input, names []string) (total int) {
	var byInitial [256][]int
	for i, name := range names {
		byInitial[name[0]] = append(byInitial[name[0]], i)
	}
	// seek returns the first digit that it meets on its way along line, or -1.
	seek := func(line string, at, step int) int {
		for ; 0 <= at && at < len(line); at += step {
			if c := line[at]; '0' <= c && c <= '9' {
				return int(c - '0')
			}
			for _, i := range byInitial[line[at]] {
				if strings.HasPrefix(line[at:], names[i]) {
					return i + 1
				}
			}
		}
		return -1
	}
	for _, line := range in.Rows() {
		first, last := seek(line, 0, 1), seek(line, len(line)-1, -1)
		parse.MustHold(first >= 0, line, "want a digit somewhere in this line")
		total += 10*first + last
	}
	return total
}
