package interval_test

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/interval"
)

func ExampleInterval() {
	seeds := interval.OfLen(10, 5)
	less, rest := seeds.Split(12)
	fmt.Println(seeds, less, rest.Shift(100), seeds.Overlaps(interval.Of(14, 20)))
	// Output: 10..14 10..11 112..114 true
}

func ExampleSet() {
	var fresh interval.Set
	fresh.Add(interval.Of(1, 4))
	fresh.Add(interval.Of(5, 1_000_000_000))
	fresh.Remove(interval.Of(7, 9))
	fmt.Println(fresh.Intervals(), fresh.Len(), fresh.Contains(8))
	// Output: [1..6 10..1000000000] 999999997 false
}

// A window is the 32 integers from its value on, each with a bit in a mask.
type window int

var windows = rapid.SampledFrom([]window{-16, math.MinInt, math.MaxInt - 31})

func (w window) draw(t *rapid.T) interval.Interval {
	first := rapid.IntRange(0, 31).Draw(t, "first")
	last := min(max(first+rapid.IntRange(-2, 12).Draw(t, "more"), 0), 31)
	return interval.Of(int(w)+first, int(w)+last)
}

func (w window) mask(contains func(int) bool) (mask uint32) {
	for i := range 32 {
		if contains(int(w) + i) {
			mask |= 1 << i
		}
	}
	return mask
}

func (w window) maskOf(v interval.Interval) uint32 {
	return w.mask(func(n int) bool { return v.First <= n && n <= v.Last })
}

// runs returns the longest runs of bits in mask.
func (w window) runs(mask uint32) (runs []interval.Interval) {
	for mask != 0 {
		first := bits.TrailingZeros32(mask)
		n := bits.TrailingZeros32(^(mask >> first))
		runs = append(runs, interval.Of(int(w)+first, int(w)+first+n-1))
		mask &^= 1<<(first+n) - 1
	}
	return runs
}

func TestIntervalAgreesWithBits(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		w := windows.Draw(t, "window")
		a, b, cut := w.draw(t), w.draw(t), rapid.IntRange(0, 31).Draw(t, "cut")
		x, y := w.maskOf(a), w.maskOf(b)
		less, rest := a.Split(int(w) + cut)
		for name, ok := range map[string]bool{
			"Contains":  w.mask(a.Contains) == x,
			"Empty":     a.Empty() == (x == 0),
			"Len":       a.Len() == bits.OnesCount32(x),
			"Covers":    a.Covers(b) == (y&^x == 0),
			"Overlaps":  a.Overlaps(b) == (x&y != 0),
			"Intersect": w.maskOf(a.Intersect(b)) == x&y,
			"Split":     w.maskOf(less) == x&(1<<cut-1) && w.maskOf(rest) == x>>cut<<cut && less.Len()+rest.Len() == a.Len(),
			"OfLen":     w.maskOf(interval.OfLen(a.First, a.Len())) == x,
		} {
			if !ok {
				t.Errorf("%s is wrong for %v and %v", name, a, b)
			}
		}
	})
}

func TestSetAgreesWithBits(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		w := windows.Draw(t, "window")
		check := func(name string, s *interval.Set, want uint32) {
			if !slices.Equal(s.Intervals(), w.runs(want)) || w.mask(s.Contains) != want || s.Len() != bits.OnesCount32(want) {
				t.Fatalf("%s: got %v, want %v", name, s, w.runs(want))
			}
		}
		a, x := new(interval.Set), uint32(0)
		for _, remove := range rapid.SliceOfN(rapid.Bool(), 0, 30).Draw(t, "removals") {
			before, was := a.Clone(), x
			if v := w.draw(t); remove {
				a.Remove(v)
				x &^= w.maskOf(v)
			} else {
				a.Add(v)
				x |= w.maskOf(v)
			}
			check("Add and Remove", a, x)
			check("Clone", before, was)
		}
		y := rapid.Uint32().Draw(t, "other")
		b := interval.SetOf(rapid.Permutation(w.runs(y)).Draw(t, "order")...)
		check("Union", a.Union(b), x|y)
		check("Intersect", a.Intersect(b), x&y)
		check("Difference", a.Difference(b), x&^y)
		check("the receiver", a, x)
		check("the argument", b, y)
	})
}

func TestOverflowPanics(t *testing.T) {
	for name, call := range map[string]func(){
		"Len":        func() { interval.Of(0, math.MaxInt).Len() },
		"Len of all": func() { interval.Of(math.MinInt, math.MaxInt).Len() },
		"Set.Len":    func() { interval.SetOf(interval.Of(-5, -3), interval.Of(1, math.MaxInt)).Len() },
		"OfLen":      func() { interval.OfLen(math.MaxInt, 2) },
		"Shift":      func() { interval.Of(-1, 1).Shift(math.MinInt) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it wrapped around")
				}
			}()
			call()
		})
	}
}
