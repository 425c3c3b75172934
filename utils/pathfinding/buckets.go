package pathfinding

import "math/bits"

// buckets holds the states of a lattice by total, and hands out all those of
// the least total at once. Totals wait no further apart than the dearest move,
// so a ring of that many buckets serves for any number of them.
type buckets struct {
	ring     [][]int32
	occupied []uint64 // a bit for each bucket that is not empty
	total    uint     // the last one taken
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
			b.occupied[i/64] |= 1 << (i % 64)
		}
		ring[i] = append(ring[i], s)
	}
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
		states, b.ring[i] = b.ring[i], b.ring[i][:0]
		return states, int32(b.total)
	}
	return nil, noTotal
}
