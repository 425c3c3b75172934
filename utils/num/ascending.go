package num

import (
	"math/bits"
	"slices"
)

// Ascending returns the indexes of keys, from that of the least to that of the
// greatest. Equal keys keep their order. It compares nothing, so on a few hundred
// keys or more it is several times as fast as sorting items with a function.
func Ascending(keys []int) []int {
	order := make([]int, len(keys))
	for i := range order {
		order[i] = i
	}
	if len(keys) < 2 {
		return order
	}
	// A radix sort, with about as many values to a digit as there are keys.
	least := slices.Min(keys)
	length := bits.Len(uint(slices.Max(keys) - least))
	width := min(bits.Len(uint(len(keys))), 11, length)
	sorted, starts := make([]int, len(keys)), make([]int, 1<<width)
	for shift := 0; shift < length; shift += width {
		digit := func(key int) int { return int(uint(key-least)>>(shift&63)) & (len(starts) - 1) }
		clear(starts)
		for _, key := range keys {
			starts[digit(key)]++
		}
		total := 0
		for d, count := range starts {
			starts[d], total = total, total+count
		}
		for _, i := range order {
			next := &starts[digit(keys[i])]
			sorted[*next] = i
			*next++
		}
		order, sorted = sorted, order
	}
	return order
}
