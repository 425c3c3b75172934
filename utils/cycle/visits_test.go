package cycle_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/cycle"
)

func ExampleVisits() {
	double := func(n int) int { return 2 * n % 12 }
	for n, times := range cycle.Visits(1, 1_000_001, double) {
		fmt.Println(n, times)
	}
	// Output:
	// 1 1
	// 2 1
	// 4 500000
	// 8 499999
}

func TestVisitsAgreesWithCounting(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		next := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}).Draw(t, "next")
		next[rapid.IntRange(0, 15).Draw(t, "from")] = rapid.IntRange(0, 15).Draw(t, "to")
		var states []int
		counts := map[int]int{}
		for n, state := 0, 0; n < 60; n, state = n+1, next[state] {
			var got []int
			for s, times := range cycle.Visits(0, n, func(s int) int { return next[s] }) {
				if got = append(got, s); times != counts[s] {
					t.Fatalf("%d is %d of %d states, want %d", s, times, n, counts[s])
				}
			}
			if !slices.Equal(got, states) {
				t.Fatalf("among %d got %v, want %v", n, got, states)
			}
			if counts[state]++; counts[state] == 1 {
				states = append(states, state)
			}
		}
	})
}
