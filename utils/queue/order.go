package queue

import (
	"fmt"
	"math"
)

// An Order is a row of different numbers below some n, in which any can be found,
// taken out or put in without shifting all the rest. Let the numbers stand for the
// items of a slice. While insertions land all over the row, each call takes time
// in the logarithm of n. The zero Order is empty, and has room for nothing.
type Order struct {
	// The row is cut into short runs, which are the leaves of a tree. Its root is
	// node 1, and the children of node k are 4k to 4k+3.
	runs   []run
	starts [][4]int32 // for each inner node, how many of its items precede each child
	places []place    // of each item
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
	count := 1
	for count*runRoom/2 < n {
		count *= 4
	}
	o := &Order{runs: make([]run, count), starts: make([][4]int32, count/2), places: make([]place, n), len: n}
	items := make([]int32, n)
	for i := range items {
		items[i] = int32(i)
	}
	o.deal(items)
	return o
}

// deal shares items evenly among the runs, which leaves each at most half full.
func (o *Order) deal(items []int32) {
	clear(o.starts)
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
func (o *Order) climb(r int, gained int32) int {
	var before int32
	for node, all := len(o.runs)+r, o.starts; node > 1; node >>= 2 {
		s, child := &all[node>>2], int32(node&3)
		before += s[child]
		s[1], s[2], s[3] = s[1]+gained&less(child, 1), s[2]+gained&less(child, 2), s[3]+gained&less(child, 3)
	}
	return int(before)
}

// descend returns the run that holds an index and the index within it, and notes
// that the run has gained items.
func (o *Order) descend(index int, gained int32) (r, i int) {
	node, rest := 1, int32(index)
	for node < len(o.runs) {
		s := &o.starts[node]
		a, b, c := less(rest, s[1]), less(rest, s[2]), less(rest, s[3])
		child := int(3+a+b+c) & 3
		node, rest = 4*node+child, rest-s[child]
		s[1], s[2], s[3] = s[1]+gained&a, s[2]+gained&b, s[3]+gained&c
	}
	return node - len(o.runs), int(rest)
}

// less is -1 if a < b, or else 0: a mask, in place of a branch that could not be
// predicted.
func less(a, b int32) int32 { return (a - b) >> 31 }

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
