package assign_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/assign"
)

func ExampleUnique() {
	fmt.Println(assign.Unique(map[string][]int{"age": {0, 1, 2}, "name": {1}, "town": {0, 1}}))
	fmt.Println(assign.Unique(map[string][]int{"age": {0, 1, 2}, "name": {1}}))
	fmt.Println(assign.Unique(map[string][]int{"age": {1}, "name": {1}}))
	// Output:
	// map[age:2 name:1 town:0] <nil>
	// map[] more than one assignment fits: elimination leaves age with both 0 and 2
	// map[] no assignment fits: no value is left for name
}

func ExampleMost() {
	fmt.Println(assign.Most(map[string][]string{"Ann": {"drum", "kite"}, "Bob": {"drum"}, "Cy": {"drum"}}))
	// Output: map[Ann:kite Bob:drum]
}

// tryAll returns the size of the largest assignments of keys, and their number.
func tryAll(options map[int][]int, keys, taken []int) (size, ways int) {
	if len(keys) == 0 {
		return len(taken), 1
	}
	size, ways = tryAll(options, keys[1:], taken)
	for i, value := range options[keys[0]] {
		if slices.Contains(taken, value) || slices.Contains(options[keys[0]][:i], value) {
			continue
		}
		if s, w := tryAll(options, keys[1:], append(taken, value)); s > size {
			size, ways = s, w
		} else if s == size {
			ways += w
		}
	}
	return size, ways
}

func TestAgreesWithTryingAll(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		for range 10 {
			options := rapid.MapOfN(rapid.IntRange(0, 9), rapid.SliceOfN(rapid.IntRange(0, 5), 0, 4), 0, 6).Draw(t, "options")
			size, ways := tryAll(options, slices.Sorted(maps.Keys(options)), nil)

			most, holder := assign.Most(options), map[int]int{}
			for key, value := range most {
				if slices.Contains(options[key], value) {
					holder[value] = key
				}
			}
			if len(most) != size || len(holder) != size || !maps.Equal(most, assign.Most(options)) {
				t.Fatalf("Most gave %v, want %d distinct options, the same each time", most, size)
			}

			var wantErr error
			if size < len(options) {
				most, wantErr = nil, assign.ErrImpossible
			} else if ways > 1 {
				most, wantErr = nil, assign.ErrAmbiguous
			}
			if got, err := assign.Unique(options); !errors.Is(err, wantErr) || !maps.Equal(got, most) {
				t.Fatalf("Unique gave %v, %v; want %v, %v", got, err, most, wantErr)
			}
		}
	})
}
