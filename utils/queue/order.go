package queue

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// An Order is the numbers 0 to n-1 in a row, in which any of them can be found or
// moved to another place without shifting all that lie between. Let them stand
// for the items of a slice. While moves land all over the row, each call takes
// time in the logarithm of n. The zero Order is empty.
type Order struct {
	// The row is cut into short runs, which are the leaves of a binary tree. Its
	// root is node 1, and the children of node k are 2k and 2k+1.
	runs  [][]int32
	left  []int32 // how many items are under each inner node's left child
	runOf []int32 // each item
	crowd int     // the length at which a run is too long
}

const usualRun = 32

// NewOrder returns the numbers 0 to n-1, in rising order. It panics if n is
// negative or beyond 32 bits.
func NewOrder(n int) *Order {
	if n < 0 || n > math.MaxInt32 {
		panic(fmt.Sprintf("queue: cannot make an order of %d items", n))
	}
	items := make([]int32, n)
	for i := range items {
		items[i] = int32(i)
	}
	o := &Order{runOf: make([]int32, n)}
	o.deal(items)
	return o
}

// deal shares items evenly among the runs.
func (o *Order) deal(items []int32) {
	count := 1 << bits.Len(uint(len(items)/usualRun))
	o.runs, o.left = make([][]int32, count), make([]int32, count)
	// A deal takes time in n, so it waits for a run that long use has paid for.
	o.crowd = 4*usualRun + 16*int(math.Sqrt(float64(len(items))))
	each, room := len(items)/count+1, make([]int32, count*2*usualRun)
	for r := range o.runs {
		n := min(each, len(items))
		o.runs[r], items = append(room[r*2*usualRun:][:0:2*usualRun], items[:n]...), items[n:]
		for _, item := range o.runs[r] {
			o.runOf[item] = int32(r)
		}
		o.count(r, int32(n))
	}
}

// count notes that run r has gained n items.
func (o *Order) count(r int, n int32) {
	left := o.left
	for node := len(left) + r; node > 1; node >>= 1 {
		left[node>>1] += n & int32(node&1-1)
	}
}

// Len returns the number of items.
func (o *Order) Len() int { return len(o.runOf) }

// Index returns how many items come before item. It panics if there is no such
// item.
func (o *Order) Index(item int) int {
	o.check(item)
	r, left := int(o.runOf[item]), o.left
	var before int32
	for node := len(left) + r; node > 1; node >>= 1 {
		before += left[node>>1] & -int32(node&1)
	}
	return int(before) + slices.Index(o.runs[r], int32(item))
}

// At returns the item that has index others before it. It panics if there is none.
func (o *Order) At(index int) int {
	o.check(index)
	r, i := o.locate(index)
	return int(o.runs[r][i])
}

// Move takes item out, and puts it back with index others before it. It panics if
// there is no such item or place.
func (o *Order) Move(item, index int) {
	o.check(item)
	o.check(index)
	r := int(o.runOf[item])
	run := o.runs[r]
	i := slices.Index(run, int32(item))
	o.runs[r] = append(run[:i], run[i+1:]...)
	o.count(r, -1)

	r, i = o.locate(index)
	run = append(o.runs[r], 0)
	copy(run[i+1:], run[i:])
	run[i], o.runs[r], o.runOf[item] = int32(item), run, int32(r)
	if o.count(r, 1); len(run) > o.crowd {
		o.deal(slices.Concat(o.runs...))
	}
}

// locate returns the run that holds an index, and the place within it.
func (o *Order) locate(index int) (r, i int) {
	node, left := 1, o.left
	for node < len(left) {
		// A mask stands in for a branch that could not be predicted.
		n := int(left[node])
		goesRight := (n - 1 - index) >> (bits.UintSize - 1)
		node, index = 2*node-goesRight, index-n&goesRight
	}
	return node - len(left), index
}

func (o *Order) check(i int) {
	if uint(i) >= uint(o.Len()) {
		panic(rangeError{i, o.Len()})
	}
}
