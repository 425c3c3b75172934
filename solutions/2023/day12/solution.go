// Package day12 solves Hot Springs.
//
// Packed as far left as they go, the groups leave some slack at the end of the
// row. An arrangement pushes each group right by some of that slack, and by no
// less than the group before it. So it is enough to count, group after group,
// the ways that use each amount of slack.
package day12

import (
	"math"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 12) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return total(in, 1), nil }
func (Solution) Part2(in *puzzle.Input) (any, error) { return total(in, 5), nil }

// A count stops growing here, so that it cannot wrap around.
const tooMany = math.MaxInt / 2

func total(in *puzzle.Input, copies int) (sum int) {
	var springs, sizes string
	var room, ways []int
	for line := range parse.MustScanLines(in.Text(), "{} {}", &springs, &sizes) {
		groups := parse.Must(parse.Ints(sizes))
		parse.MustHold(strings.Trim(springs, ".#?") == "" && len(groups) > 0 && slices.Min(groups) > 0, line, "want a row of . # and ?, and then the sizes of its groups")
		room = measure(room[:0], springs+"?", copies)
		if slack := len(room) - num.MustMul(copies, num.MustAdd(num.Sum(groups), len(groups))); slack >= 0 {
			ways = append(ways[:0], make([]int, slack+1)...)
			arrange(ways, room, groups, copies)
			parse.MustHold(ways[slack] < tooMany, line, "the number of arrangements overflows int")
			sum = num.MustAdd(sum, ways[slack])
		}
	}
	return sum
}

// measure appends, for each place in the unfolded row, the largest group that
// could stop just before it: -1 if that place is damaged.
func measure(room []int, springs string, copies int) []int {
	run := 0
	for range copies {
		for _, spring := range []byte(springs) {
			fits := run
			if spring == '#' {
				fits = -1
			}
			if run++; spring == '.' {
				run = 0
			}
			room = append(room, fits)
		}
	}
	return room
}

// arrange counts the ways to place the groups with each amount of slack behind them.
func arrange(ways, room, groups []int, copies int) {
	for used := 0; used < len(ways) && (used == 0 || room[used-1] >= 0); used++ {
		ways[used] = 1
	}
	for range copies {
		for _, size := range groups {
			place(ways, room[size:], size)
			for room = room[size+1:]; len(ways) > 1 && ways[0] == 0; {
				ways, room = ways[1:], room[1:] // later groups cannot use less
			}
		}
	}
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
