// Package cycle skips ahead through a simulation that comes to repeat itself.
//
// A simulation is a state to start from, a step that returns the next state,
// and a key that says when two states are the same. The step may change its
// argument and return it, so the key must be a copy of all that decides the
// future, such as a grid's String, and never a pointer to it.
package cycle

import (
	"math"

	"github.com/aoc/aoc/utils/num"
)

// Find returns how many steps lead to the first state that comes again, and
// after how many more it does. It does not return if none ever does.
func Find[S any, K comparable](start S, step func(S) S, key func(S) K) (lead, period int) {
	_, lead, period = run(start, math.MaxInt, step, key)
	return lead, period
}

// Skip returns the state after n steps, without going round the cycle more than
// twice. It panics if n is negative.
func Skip[S any, K comparable](start S, n int, step func(S) S, key func(S) K) S {
	state, lead, period := run(start, n, step, key)
	if period > 0 {
		for range (n - lead) % period {
			state = step(state)
		}
	}
	return state
}

// Extrapolate returns the measure of the state after n steps, for a measure
// that the key leaves out and that gains the same on every lap, such as the
// height of a tower whose top repeats. It panics if n is negative or the result
// overflows.
func Extrapolate[S any, K comparable](start S, n int, step func(S) S, key func(S) K, measure func(S) int) int {
	measures := []int{measure(start)}
	_, lead, period := run(start, n, func(state S) S {
		state = step(state)
		measures = append(measures, measure(state))
		return state
	}, key)
	if period == 0 {
		return measures[n]
	}
	laps, rest := (n-lead)/period, (n-lead)%period
	gain := num.MustAdd(measures[lead+period], num.MustMul(-1, measures[lead]))
	return num.MustAdd(measures[lead+rest], num.MustMul(laps, gain))
}

// run steps until a state comes again, or else limit times with a period of 0.
func run[S any, K comparable](state S, limit int, step func(S) S, key func(S) K) (last S, lead, period int) {
	checkSteps(limit)
	seen := map[K]int{}
	for steps := range limit {
		k := key(state)
		if lead, again := seen[k]; again {
			return state, lead, steps - lead
		}
		seen[k] = steps
		state = step(state)
	}
	return state, 0, 0
}
