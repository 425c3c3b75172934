package interval

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/aoc/aoc/utils/num"
)

// A Set is a set of integers, kept as the fewest intervals that hold them. The
// zero Set is empty and ready to use. Pass it by pointer, since a copy shares
// its storage.
type Set struct {
	runs runs
}

// SetOf returns the set of the integers in any of intervals.
func SetOf(intervals ...Interval) *Set {
	sorted := slices.Clone(intervals)
	slices.SortFunc(sorted, func(a, b Interval) int { return cmp.Compare(a.First, b.First) })
	merged := sorted[:0]
	for _, v := range sorted {
		switch last := len(merged) - 1; {
		case v.Empty():
		case last < 0 || apart(merged[last], v):
			merged = append(merged, v)
		default:
			merged[last].Last = max(merged[last].Last, v.Last)
		}
	}
	return &Set{runsOf(merged)}
}

// apart reports whether b comes after a, with a gap between them.
func apart(a, b Interval) bool { return a.Last < b.First && a.Last+1 != b.First }

// Clone returns a copy of s that shares no storage with it.
func (s *Set) Clone() *Set { return &Set{runsOf(s.Intervals())} }

// String returns s as "[2..4 7..7]".
func (s *Set) String() string { return fmt.Sprint(s.Intervals()) }

// Add puts the integers of v in s.
func (s *Set) Add(v Interval) {
	if v.Empty() {
		return
	}
	here := s.runs.seek(max(v.First, math.MinInt+1) - 1)
	run := s.runs.at(here)
	if run == nil || apart(v, *run) {
		s.runs.insert(here, v)
		return
	}
	*run = Interval{min(run.First, v.First), max(run.Last, v.Last)}
	for {
		after := s.runs.next(here)
		later := s.runs.at(after)
		if later == nil || apart(*run, *later) {
			return
		}
		run.Last = max(run.Last, later.Last)
		s.runs.remove(after)
	}
}

// Remove takes the integers of v out of s.
func (s *Set) Remove(v Interval) {
	for {
		here := s.runs.seek(v.First)
		switch run := s.runs.at(here); {
		case run == nil || !run.Overlaps(v):
			return
		case v.Covers(*run):
			s.runs.remove(here)
		case run.Last <= v.Last:
			run.Last = v.First - 1
		default:
			first := run.First
			if run.First = v.Last + 1; first < v.First {
				s.runs.insert(here, Interval{first, v.First - 1})
			}
			return
		}
	}
}

// Contains reports whether n is in s.
func (s *Set) Contains(n int) bool {
	run := s.runs.at(s.runs.seek(n))
	return run != nil && run.First <= n
}

// Len returns the number of integers in s. It panics if that overflows.
func (s *Set) Len() (n int) {
	for _, page := range s.runs {
		for _, run := range page {
			n = num.MustAdd(n, run.Len())
		}
	}
	return n
}

// Intervals returns the fewest intervals that make up s, in ascending order, in
// a new slice.
func (s *Set) Intervals() []Interval { return slices.Concat(s.runs...) }

// Union returns a new set of the integers that are in s, other or both.
func (s *Set) Union(other *Set) *Set { return SetOf(append(s.Intervals(), other.Intervals()...)...) }

// Intersect returns a new set of the integers that are in both s and other.
func (s *Set) Intersect(other *Set) *Set {
	var both []Interval
	for _, v := range other.Intervals() {
		for here := s.runs.seek(v.First); ; here = s.runs.next(here) {
			run := s.runs.at(here)
			if run == nil || run.First > v.Last {
				break
			}
			both = append(both, run.Intersect(v))
		}
	}
	return &Set{runsOf(both)}
}

// Difference returns a new set of the integers of s that are not in other.
func (s *Set) Difference(other *Set) *Set {
	rest := s.Clone()
	for _, v := range other.Intervals() {
		rest.Remove(v)
	}
	return rest
}
