package interval_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/interval"
)

func ExampleSet_Take() {
	free := interval.SetOf(interval.Of(1, 4), interval.Of(8, 12))
	taken := free.Take(interval.Of(3, 9))
	fmt.Println(taken, free)
	// Output: [3..4 8..9] [1..2 10..12]
}

func TestTakeMovesEachInteger(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		w := windows.Draw(t, "window")
		s, v := interval.SetOf(w.draw(t), w.draw(t), w.draw(t)), w.draw(t)
		had, asked := w.mask(s.Contains), w.mask(v.Contains)
		taken := s.Take(v)
		got := interval.SetOf(taken...)
		if w.mask(got.Contains) != had&asked || w.mask(s.Contains) != had&^asked || !slices.Equal(taken, got.Intervals()) {
			t.Fatalf("took %v and left %v", taken, s)
		}
	})
}
