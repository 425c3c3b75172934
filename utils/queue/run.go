package queue

import (
	"bytes"
	"math/bits"
)

const runRoom = 64

// A run is a short stretch of an [Order]. Its items stay in their slots, and only
// the slots' numbers move. Those are bytes, so that one search or one copy of a
// fixed size deals with them all at once.
type run struct {
	order [2 * runRoom]uint8 // the slots in use, and then junk
	used  uint64             // a bit for each of them
	items [runRoom]int32
}

func (r *run) reset(items []int32) {
	r.used = 1<<copy(r.items[:], items) - 1
	for slot := range items {
		r.order[slot] = uint8(slot)
	}
}

func (r *run) len() int { return bits.OnesCount64(r.used) }

func (r *run) at(i int) int32 { return r.items[r.order[i]] }

func (r *run) index(slot uint8) int { return bytes.IndexByte(r.order[:runRoom], slot) }

func (r *run) remove(slot uint8) (i int) {
	i = r.index(slot)
	r.shift(i+1, i)
	r.used &^= 1 << (slot % runRoom)
	return i
}

func (r *run) insert(i int, item int32) (slot uint8) {
	slot = uint8(bits.TrailingZeros64(^r.used)) % runRoom
	r.shift(i, i+1)
	r.order[i], r.items[slot] = slot, item
	r.used |= 1 << slot
	return slot
}

func (r *run) shift(from, to int) { copy(r.order[to:][:runRoom], r.order[from:][:runRoom]) }
