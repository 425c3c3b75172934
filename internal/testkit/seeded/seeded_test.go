package seeded_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
)

func TestCheckRepeatsItsCases(t *testing.T) {
	var runs [2][]int
	for i := range runs {
		seeded.Check(t, func(t *rapid.T) { runs[i] = append(runs[i], rapid.Int().Draw(t, "n")) })
	}
	if len(runs[0]) == 0 || !slices.Equal(runs[0], runs[1]) {
		t.Errorf("the runs drew %v and %v", runs[0], runs[1])
	}
}
