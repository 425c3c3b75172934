// Package day25 solves Full of Hot Air.
//
// The numbers are in base 5 with the digits -2 to 2. Adding them column by column
// and then carrying needs no conversion, so they may be of any length.
package day25

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 25) }

type Solution struct{}

const digits = "=-012"

// worth is 3 more than each digit's value, and 0 for what is no digit.
var worth = [256]int{'=': 1, '-': 2, '0': 3, '1': 4, '2': 5}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	var columns []int // the units first
	for number := range strings.FieldsSeq(in.Text()) {
		columns = append(columns, make([]int, max(len(number)-len(columns), 0))...)
		for i, c := range []byte(number) {
			parse.MustHold(worth[c] > 0, number[i:], "want one of "+digits)
			columns[len(number)-1-i] += worth[c] - 3
		}
	}
	var sum []byte
	for i, carry := 0, 0; i < len(columns) || carry != 0; i++ {
		if i < len(columns) {
			carry += columns[i]
		}
		digit := num.Mod(carry+2, 5)
		sum, carry = append(sum, digits[digit]), (carry+2-digit)/5
	}
	slices.Reverse(sum)
	return cmp.Or(strings.TrimLeft(string(sum), "0"), "0"), nil
}

// Part2 has no puzzle: the last star is given for all the others.
func (Solution) Part2(in *puzzle.Input) (any, error) { return nil, puzzle.ErrUnsolved }
