package cycle

import (
	"fmt"
	"iter"
)

// Visits yields each different state among the first n of a simulation, in
// order, with how many of those n it is. The first is start. It panics if n is
// negative.
//
// It is for totals over a long run. The states are their own keys and are never
// hashed, so it suits small ones; step must depend on nothing but its argument.
func Visits[S comparable](start S, n int, step func(S) S) iter.Seq2[S, int] {
	checkSteps(n)
	return func(yield func(S, int) bool) {
		states, lead := distinct(start, n, step)
		period := len(states) - lead
		laps, rest := (n-lead)/max(period, 1), (n-lead)%max(period, 1)
		for i, state := range states {
			times := laps
			if i < lead {
				times = 1
			} else if i < lead+rest {
				times++
			}
			if !yield(state, times) {
				return
			}
		}
	}
}

// distinct returns the different states among the first n, and how many of them
// come before the cycle. This is Brent's method: each state is compared with one
// earlier mark, which moves up whenever the number of states has doubled.
func distinct[S comparable](state S, n int, step func(S) S) (states []S, lead int) {
	if n == 0 {
		return nil, 0
	}
	states = append(make([]S, 0, min(n, 512)), state)
	mark := 0
	for len(states) < n {
		state = step(state)
		if states = append(states, state); state == states[mark] {
			break
		}
		if len(states) > 2*mark {
			mark = len(states) - 1
		}
	}
	// A run that reached n may have begun to repeat without meeting the mark.
	for period := 1; period < len(states); period++ {
		if states[len(states)-1-period] == state {
			for states[lead] != states[lead+period] {
				lead++
			}
			return states[:lead+period], lead
		}
	}
	return states, n
}

func checkSteps(n int) {
	if n < 0 {
		panic(fmt.Sprintf("cycle: cannot take %d steps", n))
	}
}
