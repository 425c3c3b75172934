// Package day12 solves Hot Springs.
//
// Packed as far left as they go, the groups leave some slack at the end of the
// row. An arrangement pushes each group right by some of that slack, and by no
// less than the group before it. So it is enough to count, group after group,
// the ways that use each amount of slack.
package day12

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 12) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return total(in, 1) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return total(in, 5) }

// A count stops growing here, so that it cannot wrap around.
const tooMany = math.MaxInt / 2

func total(in *puzzle.Input, copies int) (int, error) {
	var springs string
	var groups, room []int
	counts, err := parse.Lines(in.Text(), func(line string) (int, error) {
		parse.MustScan(line, "{} {}", &springs, &groups)
		if strings.Trim(springs, ".#?") != "" || len(groups) == 0 || slices.Min(groups) < 1 {
			return 0, errors.New("want a row of . # and ?, and then the sizes of its groups")
		}
		room = measure(room[:0], springs, copies)
		if n := arrangements(room, groups, copies); n < tooMany {
			return n, nil
		}
		return 0, errors.New("the number of arrangements overflows int")
	})
	return num.Sum(counts), err
}

// measure appends, for each place in the unfolded row and for its end, the
// largest group that could stop just before it: -1 if that place is damaged.
func measure(room []int, springs string, copies int) []int {
	run := 0
	for range copies {
		for _, spring := range []byte(springs) {
			if room, run = append(room, run), run+1; spring == '#' {
				room[len(room)-1] = -1
			} else if spring == '.' {
				run = 0
			}
		}
		room, run = append(room, run), run+1
	}
	return room
}

func arrangements(room, groups []int, copies int) int {
	slack := len(room) - num.MustMul(copies, num.MustAdd(num.Sum(groups), len(groups)))
	if slack < 0 {
		return 0
	}
	ways := make([]int, slack+1) // for the groups so far, with that much slack behind them
	for used := 0; used <= slack && (used == 0 || room[used-1] >= 0); used++ {
		ways[used] = 1
	}
	for range copies {
		for _, size := range groups {
			place(ways, room[size:], size)
			room = room[size+1:]
		}
	}
	return ways[slack]
}

// place adds a group and the gap after it. Only a damaged spring ends a gap.
func place(ways, room []int, size int) {
	sum := 0
	for used, fits := range room[:len(ways)] {
		more := ways[used]
		if fits < size {
			more = 0
		}
		if fits < 0 {
			sum = 0
		}
		sum = min(sum+more, tooMany)
		ways[used] = sum
	}
}
