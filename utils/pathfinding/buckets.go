package pathfinding

import "math/bits"

// buckets holds the states of a lattice by total, and hands out all those of
// the least total at once. Totals wait no further apart than the dearest move,
// so a ring of that many buckets serves for any number of them.
type buckets struct {
	ring     [][]int32
	occupied []uint64  // a bit for each bucket that is not empty
	spare    [][]int32 // the memory of buckets that were taken
	fresh    []int32   // memory for more
	total    uint      // the last one taken
}

func newBuckets(dearestMove int) *buckets {
	size := max(1<<bits.Len(uint(dearestMove)), 64)
	return &buckets{ring: make([][]int32, size), occupied: make([]uint64, size/64)}
}

// file puts each of states in the bucket of its total.
func (b *buckets) file(states []int32, sites []site) {
	ring := b.ring
	for _, s := range states {
		i := uint(sites[s].total) & uint(len(ring)-1)
		if len(ring[i]) == 0 {
			b.open(i)
		}
		ring[i] = append(ring[i], s)
	}
}

// open gives an empty bucket memory, the most recently used if there is any.
func (b *buckets) open(i uint) {
	const room = 16
	b.occupied[i/64] |= 1 << (i % 64)
	if last := len(b.spare) - 1; last >= 0 {
		b.ring[i], b.spare = b.spare[last], b.spare[:last]
		return
	}
	if len(b.fresh) == 0 {
		b.fresh = make([]int32, 64*room)
	}
	b.ring[i], b.fresh = b.fresh[:0:room], b.fresh[room:]
}

// take empties the first bucket that has any states, which stay valid until the
// next call of file. If there is none, the total is noTotal.
func (b *buckets) take() (states []int32, total int32) {
	last := uint(len(b.ring) - 1)
	for range len(b.occupied) + 1 { // the first word is seen in two parts
		i := b.total & last
		ahead := b.occupied[i/64] >> (i % 64)
		if ahead == 0 {
			b.total += 64 - i%64
			continue
		}
		b.total += uint(bits.TrailingZeros64(ahead))
		i = b.total & last
		b.occupied[i/64] &^= 1 << (i % 64)
		states, b.ring[i] = b.ring[i], nil
		b.spare = append(b.spare, states[:0])
		return states, int32(b.total)
	}
	return nil, noTotal
}
