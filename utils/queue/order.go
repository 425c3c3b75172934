package queue

import (
	"fmt"
	"math"
	"math/bits"
)

// An Order is a row of different numbers below some n, in which any can be found,
// taken out or put in without shifting all the rest. Let the numbers stand for the
// items of a slice. While insertions land all over the row, each call takes time
// in the logarithm of n. The zero Order is empty, and has room for nothing.
type Order struct {
	// The row is cut into short runs, which are the leaves of a binary tree. Its
	// root is node 1, and the children of node k are 2k and 2k+1.
	runs   []run
	left   []int32 // how many items are under each inner node's left child
	places []place // of each item
	len    int
}

type place struct {
	run     int32
	slot    uint8
	present bool
}

// NewOrder returns the numbers 0 to n-1, in rising order. It panics if n is
// negative or beyond 32 bits.
func NewOrder(n int) *Order {
	if n < 0 || n > math.MaxInt32 {
		panic(fmt.Sprintf("queue: cannot make an order of %d items", n))
	}
	count := 1 << bits.Len(uint(n/(runRoom/2)))
	o := &Order{runs: make([]run, count), left: make([]int32, count), places: make([]place, n), len: n}
	items := make([]int32, n)
	for i := range items {
		items[i] = int32(i)
	}
	o.deal(items)
	return o
}

// deal shares items evenly among the runs, which leaves each at most half full.
func (o *Order) deal(items []int32) {
	clear(o.left)
	for r := range o.runs {
		n := len(items) / (len(o.runs) - r)
		o.runs[r].reset(items[:n])
		for slot, item := range items[:n] {
			o.places[item] = place{int32(r), uint8(slot), true}
		}
		o.climb(r, int32(n))
		items = items[n:]
	}
}

// Len returns the number of items in the row.
func (o *Order) Len() int { return o.len }

// At returns the item that has index others before it. It panics if there is none.
func (o *Order) At(index int) int {
	if uint(index) >= uint(o.len) {
		panic(rangeError{index, o.len})
	}
	r, i := o.descend(index, 0)
	return int(o.runs[r].at(i))
}

// Index returns how many items come before item. It panics if item is not there.
func (o *Order) Index(item int) int {
	p := o.placeOf(item, true)
	return o.climb(int(p.run), 0) + o.runs[p.run].index(p.slot)
}

// Remove takes item out, and returns the index that it had. It panics if item is
// not there.
func (o *Order) Remove(item int) (index int) {
	p := o.placeOf(item, true)
	p.present = false
	o.len--
	return o.climb(int(p.run), -1) + o.runs[p.run].remove(p.slot)
}

// Insert puts back an item that was removed, with index others before it. It
// panics if item is not such a one, or index is not from 0 to Len().
func (o *Order) Insert(index, item int) {
	p := o.placeOf(item, false)
	if uint(index) > uint(o.len) {
		panic(rangeError{index, o.len + 1})
	}
	r, i := o.descend(index, 1)
	*p = place{int32(r), o.runs[r].insert(i, int32(item)), true}
	if o.len++; o.runs[r].len() == runRoom {
		items := make([]int32, 0, o.len)
		for r := range o.runs {
			for i := range o.runs[r].len() {
				items = append(items, o.runs[r].at(i))
			}
		}
		o.deal(items)
	}
}

// climb notes that run r has gained items, and returns how many come before it.
// Here and in descend, masks stand in for branches that could not be predicted.
func (o *Order) climb(r int, gained int32) int {
	var before int32
	for node := len(o.left) + r; node > 1; node >>= 1 {
		left, isRight := &o.left[node>>1], -int32(node&1)
		before, *left = before+*left&isRight, *left+gained&^isRight
	}
	return int(before)
}

// descend returns the run that holds an index and the index within it, and notes
// that the run has gained items.
func (o *Order) descend(index int, gained int32) (r, i int) {
	node, rest, lefts := 1, int32(index), o.left
	for uint(node) < uint(len(lefts)) {
		n := lefts[node]
		goesLeft := (rest - n) >> 31
		lefts[node] = n + gained&goesLeft
		node, rest = 2*node+1+int(goesLeft), rest-n&^goesLeft
	}
	return node - len(lefts), int(rest)
}

func (o *Order) placeOf(item int, present bool) *place {
	if uint(item) >= uint(len(o.places)) || o.places[item].present != present {
		panic(itemError{item, present})
	}
	return &o.places[item]
}

// An itemError is formatted late, so that the method that raises it inlines.
type itemError struct {
	item   int
	wanted bool
}

func (e itemError) Error() string {
	if e.wanted {
		return fmt.Sprintf("queue: item %d is not in the order", e.item)
	}
	return fmt.Sprintf("queue: cannot insert item %d, which was not removed from the order", e.item)
}
