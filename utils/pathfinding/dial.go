package pathfinding

import (
	"slices"

	"github.com/aoc/aoc/utils/geom"
)

// search gives its final total to every state that is no dearer than the goal,
// and returns the goal's.
//
// It is Dial's algorithm: Dijkstra's, with a bucket of states for each total.
// Whether a move is an improvement is a coin toss that the processor would keep
// guessing wrong, so a whole bucket goes through each stage at once, in loops
// that write every candidate down and count only those that they keep.
func (l *lattice) search(goal geom.Point) (int, error) {
	sites, ends := l.sites, l.sites[l.state(goal):][:l.layers]
	waiting := newBuckets(l.dearestMove)

	sites[origin].total = 0
	improved := make([]int32, 4*l.maxRun)
	improved = improved[:l.expandRuns(improved, origin, l.firstRuns)]
	for {
		waiting.file(improved, sites)
		states, total := waiting.take()
		switch best := leastTotal(ends); {
		case best < total:
			return int(best), nil
		case total == noTotal:
			return 0, ErrNoPath
		case int(total) >= noTotal-l.dearestMove:
			return 0, errTooLarge
		}
		improved = l.expand(improved, l.keepCurrent(states, total))
	}
}

func leastTotal(sites []site) int32 {
	least := int32(noTotal)
	for _, s := range sites {
		least = min(least, s.total)
	}
	return least
}

// keepCurrent drops the states that have been improved on since they were filed
// under total.
func (l *lattice) keepCurrent(states []int32, total int32) []int32 {
	sites, n := l.sites, 0
	for _, s := range states {
		states[n] = s
		n += oneIf(sites[s].total == total)
	}
	return states[:n]
}

// expand makes every move from states, and returns those states that it
// improved, in the memory of buffer.
func (l *lattice) expand(buffer, states []int32) []int32 {
	if l.maxRun == 1 {
		return l.expandSteps(buffer, states)
	}
	improved := buffer[:0]
	for _, from := range states {
		improved = slices.Grow(improved, 4*l.maxRun)
		n := l.expandRuns(improved[len(improved):cap(improved)], int(from), l.runs[int(from)&(l.layers-1)])
		improved = improved[:len(improved)+n]
	}
	return improved
}

// expandRuns tries each length of each run, and returns how many states it
// improved.
func (l *lattice) expandRuns(improved []int32, from int, runs []run) (n int) {
	sites, start := l.sites, l.sites[from].total
	for i := range runs {
		r := &runs[i]
		s, total, least := from+r.shift, start+r.turning, r.least
		for ; least > 0; least-- {
			if s += r.stride; sites[s].cost == Wall {
				break
			}
			total += sites[s].cost
		}
		if least > 0 {
			continue
		}
		improved[n] = int32(s)
		n += sites[s].offer(total)
		// If turning in the next cell is no dearer than turning here and stepping
		// there, the runs from there match all of these but the shortest.
		if next := from + r.stride; from != origin && sites[next].total <= start+sites[next].cost {
			continue
		}
		for range r.most - r.least {
			if s += r.stride; sites[s].cost == Wall {
				break
			}
			total += sites[s].cost
			improved[n] = int32(s)
			n += sites[s].offer(total)
		}
	}
	return n
}

// expandSteps is expand for runs of one step. It has no loop along a run or over
// the runs, which would cost more than the step does.
func (l *lattice) expandSteps(buffer, states []int32) []int32 {
	most := 4 * len(states)
	sites, improved, n := l.sites, slices.Grow(buffer[:0], most)[:most], 0
	for _, from := range states {
		total, steps := sites[from].total, &l.steps[int(from)&(l.layers-1)&3]
		take := func(step step) {
			s := from + step.offset
			improved[n] = s
			n += sites[s].offer(total + step.turning + sites[s].cost)
		}
		take(steps[0])
		take(steps[1])
		take(steps[2])
		take(steps[3])
	}
	return improved[:n]
}

// offer keeps total if it is an improvement, and returns 1 if so or else 0.
func (s *site) offer(total int32) int {
	old := s.total
	s.total = min(old, total)
	return oneIf(total < old)
}

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
