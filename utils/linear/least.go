package linear

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
)

// Least returns the solution in whole numbers, none negative, that has the
// least sum: how often to press each button so as to press fewest in all. No
// coefficient may be negative. Of equal solutions it picks the same every time.
//
// It searches the unknowns that the equations leave free, so it suits systems
// with only a few more unknowns than independent equations.
func (s System) Least() ([]int, error) {
	r, err := s.reduce()
	if err != nil {
		return nil, err
	}
	limits, err := s.limits()
	if err != nil {
		return nil, err
	}
	// The last free unknown needs no search, so it should have the widest range.
	slices.SortStableFunc(r.free, func(a, b int) int { return limits[a] - limits[b] })
	search, err := newSearch(r, limits)
	if err != nil {
		return nil, err
	}
	search.choose(0)
	if search.best == nil {
		return nil, fmt.Errorf("%w that are not negative", errNotWhole)
	}
	return search.best, nil
}

// limits returns the most that each unknown can be without passing a total. One
// that is in no equation is best left at 0.
func (s System) limits() ([]int, error) {
	limits := make([]int, len(s[0])-1)
	for j := range limits {
		seen := false
		for i, equation := range s {
			if equation[j] < 0 {
				return nil, fmt.Errorf("linear: Least takes no negative coefficient, but equation %d has %d", i+1, equation[j])
			}
			if equation[j] > 0 {
				if most := max(equation[len(limits)], 0) / equation[j]; !seen || most < limits[j] {
					limits[j], seen = most, true
				}
			}
		}
	}
	return limits, nil
}

// A search keeps a list of amounts, each linear in the free unknowns, that must
// not end up negative: every fixed unknown, and last the saving over the best
// sum so far. All are multiplied by scale.
type search struct {
	fixed   []int
	scale   int
	levels  []level
	amounts []int
	values  []int
	best    []int
}

// A level is a free unknown.
type level struct {
	unknown, limit int
	cost           []int // what each unit of it takes from each amount
	relief         []int // the most that later levels can give back
}

func newSearch(r *reduced, limits []int) (*search, error) {
	// While size fits, so does every number in the search.
	size, term := new(big.Int), new(big.Int)
	column := func(j, times int) []int {
		numbers, sum := make([]int, len(r.rows)+1), 0
		for i, row := range r.rows {
			numbers[i] = int(row[j].Int64())
			sum += numbers[i]
			size.Add(size, term.Abs(term.Mul(&row[j], big.NewInt(int64(max(times, 1))))))
		}
		numbers[len(r.rows)] = -sum
		return numbers
	}
	s := &search{fixed: r.fixed, scale: int(r.scale.Int64()), values: make([]int, len(limits))}
	s.amounts = column(len(limits), 1)
	saving := len(r.rows)
	size.Add(size, r.scale)
	for _, limit := range limits {
		s.amounts[saving] += s.scale * limit
		size.Add(size, term.Mul(r.scale, big.NewInt(int64(limit))))
	}
	s.levels = make([]level, len(r.free))
	relief := make([]int, len(s.amounts))
	for k, j := range slices.Backward(r.free) {
		cost := column(j, limits[j])
		cost[saving] += s.scale
		s.levels[k] = level{j, limits[j], cost, slices.Clone(relief)}
		for i := range relief {
			relief[i] += max(-cost[i], 0) * limits[j]
		}
	}
	if size.Cmp(big.NewInt(math.MaxInt/4)) > 0 {
		return nil, errors.New("linear: the numbers in the search for the least solution overflow int")
	}
	return s, nil
}

// choose tries the values of the free unknowns from level k on.
func (s *search) choose(k int) {
	if k == len(s.levels) {
		s.record()
		return
	}
	l := &s.levels[k]
	first, last := l.span(s.amounts)
	value, step, tries := first, 1, last-first+1
	if l.cost[len(s.fixed)] < 0 { // the cheaper end comes first
		value, step = last, -1
	}
	final := k == len(s.levels)-1
	if final {
		tries = min(tries, s.scale) // after so many, the remainders repeat
	}
	if tries <= 0 {
		return
	}
	s.spend(l, value)
	for range tries {
		if !final {
			s.choose(k + 1)
		} else if s.record() {
			break
		}
		s.spend(l, step)
	}
	s.spend(l, -s.values[l.unknown])
}

// span returns the values of l after which no amount is beyond repair.
func (l *level) span(amounts []int) (first, last int) {
	last = l.limit
	for i, cost := range l.cost {
		switch room := amounts[i] + l.relief[i]; {
		case room < 0 && cost >= 0:
			return 0, -1
		case cost > 0 && room < cost*last:
			last = room / cost
		case cost < 0 && room < cost*first:
			first = (room + cost + 1) / cost
			if first > last {
				return 0, -1
			}
		}
	}
	return first, last
}

func (s *search) spend(l *level, units int) {
	s.values[l.unknown] += units
	for i, cost := range l.cost {
		s.amounts[i] -= cost * units
	}
}

// record keeps the present values if they are a solution, and the best so far.
func (s *search) record() bool {
	for _, amount := range s.amounts {
		if amount < 0 || amount%s.scale != 0 {
			return false
		}
	}
	for i, j := range s.fixed {
		s.values[j] = s.amounts[i] / s.scale
	}
	s.best = append(s.best[:0:0], s.values...)
	s.amounts[len(s.fixed)] = -s.scale // the next must save at least 1
	return true
}
