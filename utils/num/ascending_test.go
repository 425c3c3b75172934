package num_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/num"
)

func ExampleAscending() {
	names, ages := []string{"ann", "bo", "cy"}, []int{40, 7, 40}
	for _, i := range num.Ascending(ages) {
		fmt.Println(names[i])
	}
	// Output:
	// bo
	// ann
	// cy
}

func TestAscendingAgreesWithAStableSort(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		key := rapid.SampledFrom([]*rapid.Generator[int]{rapid.Just(3), rapid.IntRange(-9, 9), rapid.Int()}).Draw(t, "range")
		keys := slices.Repeat(rapid.SliceOf(key).Draw(t, "keys"), rapid.SampledFrom([]int{1, 200}).Draw(t, "copies"))
		want := make([]int, len(keys))
		for i := range want {
			want[i] = i
		}
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
		if got := num.Ascending(keys); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
