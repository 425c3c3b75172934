package set_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/aoc/aoc/utils/set"
)

func ExampleSet() {
	seen := set.Of[int]()
	for _, n := range []int{3, 1, 4, 1} {
		if !seen.Add(n) {
			fmt.Println(n, "again")
		}
	}
	fmt.Println(slices.Sorted(maps.Keys(seen.Intersect(set.Of(4, 3, 2)))))
	// Output:
	// 1 again
	// [3 4]
}

func ExampleCounter() {
	letters := set.CounterOf([]rune("mistletoe")...)
	letters.Add('s', 4)
	fmt.Println(letters['s'], letters.Total(), string(set.MostCommon(letters)))
	// Output: 5 13 setilmo
}

func ExampleUnionFind() {
	var circuits set.UnionFind[string]
	circuits.Join("a", "b")
	circuits.Add("c")
	circuits.Join("d", "b")
	fmt.Println(circuits.Joined("a", "d"), circuits.GroupLen("d"), circuits.Groups())
	// Output: true 3 [[a b d] [c]]
}

func ExampleSorted() {
	fmt.Println(set.Sorted(set.Of("sleigh", "bell", "sack", "bell")))
	// Output: [bell sack sleigh]
}
