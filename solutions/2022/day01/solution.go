// Package day01 solves Calorie Counting.
//
// Only the best few loads matter, so there is no need to keep or sort the rest.
package day01

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
	"github.com/aoc/aoc/utils/queue"
)

func init() { puzzle.Register[Solution](2022, 1) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return heaviest(in, 1) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return heaviest(in, 3) }

// heaviest returns the calories that the n best stocked elves carry in all.
func heaviest(in *puzzle.Input, n int) (int, error) {
	var best queue.Priority[struct{}]
	for _, elf := range in.Blocks() {
		best.Push(struct{}{}, num.Sum(parse.Must(parse.Lines(elf, parse.Int))))
		if best.Len() > n {
			best.Pop()
		}
	}
	total := 0
	for best.Len() > 0 {
		_, load := best.Pop()
		total = num.MustAdd(total, load)
	}
	return total, nil
}
