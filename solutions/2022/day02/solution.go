// Package day02 solves Rock Paper Scissors.
//
// Number the shapes 0 to 2, and each beats the one before it, round the circle.
// With the outcomes numbered from a loss to a win, outcome = mine - theirs + 1
// modulo 3. There are only nine kinds of round, so each kind is scored once.
package day02

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 2) }

type Solution struct{ rounds puzzle.Shared[[9]int] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	return s.play(in, func(theirs, mine int) int { return score(mine, num.Mod(mine-theirs+1, 3)) }), nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	return s.play(in, func(theirs, outcome int) int { return score(num.Mod(theirs+outcome-1, 3), outcome) }), nil
}

func score(mine, outcome int) int { return mine + 1 + 3*outcome }

func (s *Solution) play(in *puzzle.Input, round func(left, right int) int) (total int) {
	for kind, times := range s.rounds.Get(in, tally) {
		total += times * round(kind/3, kind%3)
	}
	return total
}

// tally counts the rounds of each kind, from A X to C Z.
func tally(in *puzzle.Input) (times [9]int) {
	for guide, at := in.Text(), 0; at < len(guide); at++ {
		if row := guide[at:]; row[0] > ' ' {
			spaced := len(row) >= 3 && row[1] == ' ' && (len(row) == 3 || row[3] <= ' ')
			parse.MustHold(spaced && row[0]-'A' < 3 && row[2]-'X' < 3, row, "want A, B or C, a space, and X, Y or Z")
			times[3*(row[0]-'A')+row[2]-'X']++
			at += len("A X")
		}
	}
	return times
}
