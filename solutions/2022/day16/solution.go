// Package day16 solves Proboscidea Volcanium.
//
// Only the valves that work matter, and the distances between them. The most
// that a tour can hope for is to find the fastest valves as close together as
// any are. If a move costs the hope that it gives up, the cheapest tours are the
// best, so a walk finds them first. Part 2 goes on until the next tour is too
// poor to make a better pair, even with the first.
package day16

import (
	"iter"
	"math/bits"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2022, 16) }

type Solution struct{ volcano puzzle.Shared[volcano] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	for _, released := range s.volcano.Get(in, survey).tours(30) {
		return released, nil
	}
	return nil, pathfinding.ErrNoPath
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	var opened []valves
	var scores []int
	best := 0
	for mine, score := range s.volcano.Get(in, survey).tours(26) {
		opened, scores = append(opened, mine), append(scores, score)
		if scores[0]+score <= best {
			break
		}
		for i := 0; i < len(scores) && scores[i]+score > best; i++ {
			if opened[i]&mine == 0 {
				best = scores[i] + score
			}
		}
	}
	return best, nil
}

// A tour with no minutes left has ended, and is nowhere.
type tour struct {
	at, left int32
	opened   valves
}

// tours yields each set of valves that one worker can open, with the most that
// it can release, best first.
func (v volcano) tours(minutes int) iter.Seq2[valves, int] {
	moves := pathfinding.Graph[tour]{Moves: func(t tour, to func(tour, int)) {
		hope := v.hope(t)
		to(tour{opened: t.opened}, hope)
		for i, rate := range v.rates {
			if left := int(t.left) - v.steps[t.at][i] - 1; left > 0 && t.opened&(1<<i) == 0 {
				next := tour{int32(i), int32(left), t.opened | 1<<i}
				to(next, hope-rate*left-v.hope(next))
			}
		}
	}}
	start := tour{at: int32(len(v.rates)), left: int32(minutes)}
	return func(yield func(valves, int) bool) {
		for t, lost := range moves.Walk(start) {
			if t.left == 0 && !yield(t.opened, v.hope(start)-lost) {
				return
			}
		}
	}
}

// hope returns at least as much as the rest of t can release.
func (v volcano) hope(t tour) (released int) {
	closed := uint64(1<<len(v.rates) - 1 - t.opened)
	for left := int(t.left) - v.pace; left > 0 && closed != 0; left -= v.pace {
		released += left * v.rates[bits.TrailingZeros64(closed)]
		closed &= closed - 1
	}
	return released
}
