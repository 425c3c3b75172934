package interval

// Take removes the integers of v from s, and returns those that were there, as
// the fewest intervals in ascending order.
func (s *Set) Take(v Interval) (taken []Interval) {
	for here := s.runs.seek(v.First); ; here = s.runs.next(here) {
		run := s.runs.at(here)
		if run == nil || !run.Overlaps(v) {
			break
		}
		if taken == nil {
			taken = make([]Interval, 0, 4)
		}
		taken = append(taken, run.Intersect(v))
	}
	if taken != nil {
		s.Remove(v)
	}
	return taken
}
