package cycle_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/cycle"
)

func ExampleSkip() {
	dance := func(line []byte) []byte { return append(line[1:], line[0]) }
	key := func(line []byte) string { return string(line) }
	fmt.Printf("%s\n", cycle.Skip([]byte("abcdefg"), 1_000_000_000, dance, key))
	// Output: gabcdef
}

func ExampleFind() {
	double := func(n int) int { return 2 * n % 20 } // 1 2 4 8 16 12 4
	fmt.Println(cycle.Find(1, double, func(n int) int { return n }))
	// Output: 2 4
}

func ExampleExtrapolate() {
	type tower struct{ rock, height int }
	drop := func(t tower) tower { return tower{(t.rock + 1) % 3, t.height + t.rock} }
	rock := func(t tower) int { return t.rock }
	height := func(t tower) int { return t.height }
	fmt.Println(cycle.Extrapolate(tower{}, 1_000_000_000, drop, rock, height))
	// Output: 999999999
}

// A walker is changed in place, as a grid usually is.
type walker struct{ at, score, steps int }

func place(w *walker) int { return w.at }
func score(w *walker) int { return w.score }

func TestAgreesWithEveryStep(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 12).Draw(t, "size")
		next := rapid.SliceOfN(rapid.IntRange(0, size-1), size, size).Draw(t, "next")
		gains := rapid.SliceOfN(rapid.IntRange(-9, 9), size, size).Draw(t, "gains")
		step := func(w *walker) *walker {
			*w = walker{next[w.at], w.score + gains[w.at], w.steps + 1}
			return w
		}
		var places []int
		for n, want := 0, (&walker{score: 5}); n < 40; n, want = n+1, step(want) {
			if got := cycle.Skip(&walker{}, n, step, place); got.at != want.at || got.steps > min(n, 2*size) {
				t.Fatalf("Skip %d: got %d in %d steps, want %d", n, got.at, got.steps, want.at)
			}
			if got := cycle.Extrapolate(&walker{score: 5}, n, step, place, score); got != want.score {
				t.Fatalf("Extrapolate %d: got %d, want %d", n, got, want.score)
			}
			places = append(places, want.at)
		}
		again := 1
		for !slices.Contains(places[:again], places[again]) {
			again++
		}
		first := slices.Index(places, places[again])
		if lead, period := cycle.Find(&walker{}, step, place); lead != first || period != again-first {
			t.Fatalf("Find: got %d and %d for %v", lead, period, places)
		}
	})
}

func TestImpossibleCountsPanic(t *testing.T) {
	step := func(w *walker) *walker { return &walker{score: w.score + 2} }
	for _, n := range []int{-1, math.MaxInt} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("got a result")
				}
			}()
			cycle.Extrapolate(&walker{}, n, step, place, score)
		})
	}
}
