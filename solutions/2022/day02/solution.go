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

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	return play(in.Text(), func(theirs, mine int) int { return score(mine, num.Mod(mine-theirs+1, 3)) })
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	return play(in.Text(), func(theirs, outcome int) int { return score(num.Mod(theirs+outcome-1, 3), outcome) })
}

func score(mine, outcome int) int { return mine + 1 + 3*outcome }

func play(guide string, round func(left, right int) int) (int, error) {
	var scores [3][3]int
	for kind := range 9 {
		scores[kind/3][kind%3] = round(kind/3, kind%3)
	}
	total := 0
	for i := 0; i < len(guide); {
		if line := guide[i:]; len(line) >= 3 && line[0]-'A' < 3 && line[1] == ' ' && line[2]-'X' < 3 && (len(line) == 3 || line[3] <= ' ') {
			total, i = total+scores[line[0]-'A'][line[2]-'X'], i+4
		} else if i++; line[0] > ' ' {
			return 0, parse.Errorf(line, 0, "want A, B or C, a space, and X, Y or Z")
		}
	}
	return total, nil
}
