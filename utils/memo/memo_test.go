package memo_test

import (
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/memo"
)

func ExampleFunc() {
	// The ways to climb n stairs, one or two at a time.
	var ways func(n int) int64
	ways = memo.Func(func(n int) int64 {
		if n < 2 {
			return 1
		}
		return ways(n-1) + ways(n-2)
	})
	fmt.Println(ways(80))
	// Output: 37889062373143906
}

func TestEachResultIsWorkedOutOnce(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		called := map[[2]int]bool{}
		var choose func(n, k int) int64
		choose = memo.Func2(func(n, k int) int64 {
			if called[[2]int{n, k}] {
				t.Fatalf("called twice with %d and %d", n, k)
			}
			called[[2]int{n, k}] = true
			switch {
			case k == 0:
				return 1
			case n == 0:
				return 0 // a zero result must be remembered too
			}
			return choose(n-1, k-1) + choose(n-1, k)
		})
		for range 3 {
			n, k := rapid.IntRange(0, 40).Draw(t, "n"), rapid.IntRange(0, 40).Draw(t, "k")
			if got, want := choose(n, k), new(big.Int).Binomial(int64(n), int64(k)); got != want.Int64() {
				t.Fatalf("%d choose %d: got %d, want %v", n, k, got, want)
			}
		}
	})
}
