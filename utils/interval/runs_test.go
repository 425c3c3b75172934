package interval_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/aoc/aoc/utils/interval"
)

// These sets have enough runs to fill, split and empty many pages.
func TestLargeSetsAgreeWithFlags(t *testing.T) {
	const size = 20_000
	random := rand.New(rand.NewPCG(1, 2))
	change := func(s *interval.Set, flags []bool, longest int) {
		first, add := random.IntN(size), random.IntN(3) > 0
		v := interval.Of(first, min(first+random.IntN(longest), size-1))
		for n := v.First; n <= v.Last; n++ {
			flags[n] = add
		}
		if add {
			s.Add(v)
		} else {
			s.Remove(v)
		}
	}
	check := func(name string, s *interval.Set, has func(n int) bool) {
		var want []interval.Interval
		for n := range size {
			if s.Contains(n) != has(n) {
				t.Fatalf("%s: wrong about %d", name, n)
			}
			if has(n) && n > 0 && has(n-1) {
				want[len(want)-1].Last = n
			} else if has(n) {
				want = append(want, interval.Of(n, n))
			}
		}
		if !slices.Equal(s.Intervals(), want) {
			t.Fatalf("%s: got %v, want %v", name, s, want)
		}
	}
	a, b, inA, inB := new(interval.Set), new(interval.Set), make([]bool, size), make([]bool, size)
	for range 6 {
		for range 3000 {
			change(a, inA, 3)
			change(b, inB, 3)
		}
		for range 4 {
			change(a, inA, size/3)
		}
		check("Add and Remove", a, func(n int) bool { return inA[n] })
		check("Union", a.Union(b), func(n int) bool { return inA[n] || inB[n] })
		check("Intersect", a.Intersect(b), func(n int) bool { return inA[n] && inB[n] })
		check("Difference", a.Difference(b), func(n int) bool { return inA[n] && !inB[n] })
		a = interval.SetOf(a.Intervals()...)
	}
}

// BenchmarkScatteredAdds should take little more than ten times as long for
// each size as for the one before.
func BenchmarkScatteredAdds(b *testing.B) {
	for _, n := range []int{10_000, 100_000, 1_000_000} {
		order := rand.New(rand.NewPCG(1, 2)).Perm(n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				var s interval.Set
				for _, i := range order {
					s.Add(interval.Of(3*i, 3*i+1))
				}
			}
		})
	}
}
