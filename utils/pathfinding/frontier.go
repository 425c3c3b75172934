package pathfinding

import "math/bits"

// A frontier hands out ids in order of key, in constant time while keys stay
// close together.
type frontier struct {
	floor uint // the highest key handed out

	// Keys from floor to floor+63 are in a ring of stacks, linked through links.
	ring     [64]int32 // the top of each stack
	occupied uint64    // a bit for each stack that is not empty
	links    []link    // links[0] is unused, so that 0 ends a stack
	spare    int32     // the top of the stack of links to use again

	far minHeap // higher keys

	// Only an inconsistent heuristic gives keys below the floor. Taking those
	// first and in order of cost (Martelli's algorithm B) keeps the number of
	// expansions quadratic, where plain A* can be exponential.
	late minHeap
}

type link struct{ id, next int32 }

func (f *frontier) push(id int32, key, cost uint) {
	switch {
	case key < f.floor:
		f.late.push(id, cost)
	case key-f.floor >= 64:
		f.far.push(id, key)
	default:
		at := f.spare
		if at == 0 {
			at = int32(len(f.links))
			f.links = append(f.links, link{})
		}
		f.spare = f.links[at].next
		f.links[at] = link{id, f.ring[key%64]}
		f.ring[key%64] = at
		f.occupied |= 1 << (key % 64)
	}
}

// hasMoreAtFloor reports whether pop is sure to leave the floor where it is.
func (f *frontier) hasMoreAtFloor() bool { return f.ring[f.floor%64] != 0 }

// pop returns none if the frontier is empty.
func (f *frontier) pop() int32 {
	if len(f.late) > 0 {
		return f.late.pop()
	}
	key := f.floor + uint(bits.TrailingZeros64(bits.RotateLeft64(f.occupied, -int(f.floor%64))))
	if len(f.far) > 0 && (f.occupied == 0 || f.far[0].key < key) {
		f.floor = f.far[0].key
		return f.far.pop()
	}
	if f.occupied == 0 {
		return none
	}
	f.floor = key
	at := f.ring[key%64]
	top := f.links[at]
	f.ring[key%64] = top.next
	if top.next == 0 {
		f.occupied &^= 1 << (key % 64)
	}
	f.links[at].next, f.spare = f.spare, at
	return top.id
}

// A minHeap is a binary heap of ids, the least key first. A generic queue here
// would be compiled again into every day that searches.
type minHeap []keyed

type keyed struct {
	key uint
	id  int32
}

func (h *minHeap) push(id int32, key uint) {
	*h = append(*h, keyed{})
	items, i := *h, len(*h)-1
	for ; i > 0 && items[(i-1)/2].key > key; i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
	}
	items[i] = keyed{key, id}
}

func (h *minHeap) pop() int32 {
	items, n := *h, len(*h)-1
	top, last := items[0], items[n]
	i := 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && items[child+1].key < items[child].key {
			child++
		}
		if last.key <= items[child].key {
			break
		}
		items[i] = items[child]
	}
	items[i] = last
	*h = items[:n]
	return top.id
}
