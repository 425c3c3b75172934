// Package day04 solves The Ideal Stocking Stuffer.
//
// Nothing is quicker than trying the numbers in turn, but the tries are
// independent, so every core can take a share.
package day04

import (
	"crypto/md5"
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/parallel"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2015, 4) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return mine(in, 5) }
func (Solution) Part2(in *puzzle.Input) (any, error) { return mine(in, 6) }

// mine returns the least number whose hash starts with that many zeros in hex.
func mine(in *puzzle.Input, zeros int) (int, error) {
	key := strings.TrimSpace(in.Text())
	if key == "" || strings.Contains(key, "\n") {
		return 0, parse.Errorf(in.Text(), 0, "want a secret key on one line")
	}
	return parallel.First(1, func(n int) bool {
		text := append(make([]byte, 0, 64), key...)
		hash := md5.Sum(strconv.AppendInt(text, int64(n), 10))
		return bits.LeadingZeros32(binary.BigEndian.Uint32(hash[:])) >= 4*zeros
	}), nil
}
