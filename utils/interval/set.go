package interval

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/aoc/aoc/utils/num"
)

// A Set is a set of integers, kept as the fewest intervals that hold them. The
// zero Set is empty and ready to use. Pass it by pointer, since a copy shares
// its storage.
type Set struct {
	runs []Interval // ascending, none empty, and with gaps between them
}

// SetOf returns the set of the integers in any of intervals.
func SetOf(intervals ...Interval) *Set {
	s := new(Set)
	// In this order, no Add has to move the runs that are already there.
	for _, v := range slices.SortedFunc(slices.Values(intervals), byFirst) {
		s.Add(v)
	}
	return s
}

func byFirst(a, b Interval) int { return cmp.Compare(a.First, b.First) }

// Clone returns a copy of s that shares no storage with it.
func (s *Set) Clone() *Set { return &Set{slices.Clone(s.runs)} }

// String returns s as "[2..4 7..7]".
func (s *Set) String() string { return fmt.Sprint(s.runs) }

// Add puts the integers of v in s.
func (s *Set) Add(v Interval) {
	if v.Empty() {
		return
	}
	from, to := s.overlapping(v)
	if from > 0 && s.runs[from-1].Last+1 == v.First {
		from--
	}
	if to < len(s.runs) && s.runs[to].First-1 == v.Last {
		to++
	}
	if from < to {
		v = Interval{min(v.First, s.runs[from].First), max(v.Last, s.runs[to-1].Last)}
	}
	s.runs = slices.Replace(s.runs, from, to, v)
}

// Remove takes the integers of v out of s.
func (s *Set) Remove(v Interval) {
	from, to := s.overlapping(v)
	if from == to {
		return
	}
	kept := make([]Interval, 0, 2)
	if first := s.runs[from].First; first < v.First {
		kept = append(kept, Interval{first, v.First - 1})
	}
	if last := s.runs[to-1].Last; last > v.Last {
		kept = append(kept, Interval{v.Last + 1, last})
	}
	s.runs = slices.Replace(s.runs, from, to, kept...)
}

// Contains reports whether n is in s.
func (s *Set) Contains(n int) bool {
	from, to := s.overlapping(Interval{n, n})
	return from < to
}

// Len returns the number of integers in s. It panics if that overflows.
func (s *Set) Len() int {
	lengths := make([]int, len(s.runs))
	for i, run := range s.runs {
		lengths[i] = run.Len()
	}
	return num.Sum(lengths)
}

// Intervals returns the fewest intervals that make up s, in ascending order, in
// a new slice.
func (s *Set) Intervals() []Interval { return slices.Clone(s.runs) }

// Union returns a new set of the integers that are in s, other or both.
func (s *Set) Union(other *Set) *Set { return SetOf(slices.Concat(s.runs, other.runs)...) }

// Intersect returns a new set of the integers that are in both s and other.
func (s *Set) Intersect(other *Set) *Set {
	both := new(Set)
	for _, v := range other.runs {
		from, to := s.overlapping(v)
		for _, run := range s.runs[from:to] {
			both.runs = append(both.runs, run.Intersect(v))
		}
	}
	return both
}

// Difference returns a new set of the integers of s that are not in other.
func (s *Set) Difference(other *Set) *Set {
	outside := SetOf(Interval{math.MinInt, math.MaxInt})
	for _, v := range other.runs {
		outside.Remove(v)
	}
	return s.Intersect(outside)
}

// overlapping returns the bounds of the runs that overlap v. With none, and v
// not empty, both are where v belongs.
func (s *Set) overlapping(v Interval) (from, to int) {
	if v.Empty() {
		return 0, 0
	}
	from = sort.Search(len(s.runs), func(i int) bool { return s.runs[i].Last >= v.First })
	to = sort.Search(len(s.runs), func(i int) bool { return s.runs[i].First > v.Last })
	return from, to
}
