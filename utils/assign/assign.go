// Package assign gives each key a value of its own, out of the values that are
// its options: each opcode its operation, or each field its column.
package assign

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// The errors of [Unique] wrap one of these.
var (
	ErrImpossible = errors.New("no assignment fits")
	ErrAmbiguous  = errors.New("more than one assignment fits")
)

// Unique returns the one way to give every key one of its options, with no value
// given twice. That is what elimination finds, and elimination finds it whenever
// there is just one. Values may be left over.
func Unique[K cmp.Ordered, V comparable](options map[K][]V) (map[K]V, error) {
	keys, values, m := number(options)
	if key := slices.Index(m.valueOf, none); key >= 0 {
		return nil, fmt.Errorf("%w: no value is left for %v", ErrImpossible, keys[key])
	}
	if key, left := m.eliminate(); key != none {
		return nil, fmt.Errorf("%w: elimination leaves %v with both %v and %v", ErrAmbiguous, keys[key], values[left[0]], values[left[1]])
	}
	return named(keys, values, m.valueOf), nil
}

// Most gives as many keys as it can one of their options, with no value given
// twice, and leaves out the rest: a maximum bipartite matching. Of several ways
// it picks the same on every run.
func Most[K cmp.Ordered, V comparable](options map[K][]V) map[K]V {
	keys, values, m := number(options)
	return named(keys, values, m.valueOf)
}

// number lists the keys and the values, and matches their indices.
func number[K cmp.Ordered, V comparable](options map[K][]V) (keys []K, values []V, m *matching) {
	keys = slices.Sorted(maps.Keys(options))
	index, numbered := map[V]int{}, make([][]int, len(keys))
	for i, key := range keys {
		for _, value := range options[key] {
			if _, known := index[value]; !known {
				index[value], values = len(values), append(values, value)
			}
			numbered[i] = append(numbered[i], index[value])
		}
	}
	return keys, values, match(numbered, len(values))
}

func named[K comparable, V any](keys []K, values []V, valueOf []int) map[K]V {
	given := make(map[K]V, len(keys))
	for key, value := range valueOf {
		if value != none {
			given[keys[key]] = values[value]
		}
	}
	return given
}
