package pathfinding

import (
	"math"
	"math/bits"

	"github.com/aoc/aoc/utils/queue"
)

// A frontier hands out ids in order of key, in constant time while keys stay
// close together.
type frontier struct {
	floor uint // the highest key handed out

	// Keys from floor to floor+63 are in a ring of stacks, linked through links.
	ring     [64]int32 // the top of each stack
	occupied uint64    // a bit for each stack that is not empty
	links    []link    // links[0] is unused, so that 0 ends a stack
	spare    int32     // the top of the stack of links to use again

	far queue.Priority[int32] // higher keys

	// Only an inconsistent heuristic gives keys below the floor. Taking those
	// first and in order of cost (Martelli's algorithm B) keeps the number of
	// expansions quadratic, where plain A* can be exponential.
	late queue.Priority[int32]
}

type link struct{ id, next int32 }

// signed moves every uint down into the range of int, which keeps their order.
func signed(n uint) int { return int(n) + math.MinInt }

func (f *frontier) push(id int32, key, cost uint) {
	switch {
	case key < f.floor:
		f.late.Push(id, signed(cost))
	case key-f.floor >= 64:
		f.far.Push(id, signed(key))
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

// pop returns none if the frontier is empty.
func (f *frontier) pop() int32 {
	if f.late.Len() > 0 {
		id, _ := f.late.Pop()
		return id
	}
	key := f.floor + uint(bits.TrailingZeros64(bits.RotateLeft64(f.occupied, -int(f.floor%64))))
	if f.far.Len() > 0 {
		if id, least := f.far.Front(); f.occupied == 0 || least < signed(key) {
			f.far.Pop()
			f.floor = uint(least - math.MinInt)
			return id
		}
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
