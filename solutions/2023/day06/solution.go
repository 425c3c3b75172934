// Package day06 solves Wait For It.
//
// The distance grows with the hold up to half the race's time, and then falls in
// the same way. So a binary search finds the shortest hold that wins, and the
// longest is its mirror image. No square root is needed, and so no rounding.
package day06

import (
	"sort"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 6) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	times, records := sheet(in)
	product := 1
	for i := range times {
		product = num.MustMul(product, ways(number(times[i]), number(records[i])))
	}
	return product, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	times, records := sheet(in)
	return ways(number(times...), number(records...)), nil
}

func sheet(in *puzzle.Input) (times, records []string) {
	parse.MustScan(in.Text(), "Time: {} Distance: {}", &times, &records)
	parse.MustHold(len(times) > 0 && len(times) == len(records), in.Text(), "want races with a distance each")
	return times, records
}

// number reads the digits of words as one number.
func number(words ...string) (n int) {
	for _, word := range words {
		for _, digit := range parse.Must(parse.Digits(word)) {
			n = num.MustAdd(num.MustMul(n, 10), digit)
		}
	}
	return n
}

// ways returns the number of holds that beat the record.
func ways(time, record int) int {
	shortest := sort.Search(time/2+1, func(hold int) bool {
		distance, fits := num.Mul(hold, time-hold)
		return !fits || distance > record
	})
	return max(time-shortest-shortest+1, 0)
}
