package queue

// A Priority hands out the item with the lowest priority first, and equal ones
// in the order they came. For the highest first, negate the priorities.
type Priority[T any] struct {
	heap   []entry[T] // each is before the two at 2i+1 and 2i+2
	pushes int
}

type entry[T any] struct {
	item              T
	priority, arrival int
}

func (e *entry[T]) before(other *entry[T]) bool {
	return e.priority < other.priority || e.priority == other.priority && e.arrival < other.arrival
}

// Len returns the number of items.
func (q *Priority[T]) Len() int { return len(q.heap) }

// Push adds item, even if it is already there.
func (q *Priority[T]) Push(item T, priority int) {
	e, i := entry[T]{item, priority, q.pushes}, len(q.heap)
	q.heap = append(q.heap, e)
	q.pushes++
	for ; i > 0 && e.before(&q.heap[(i-1)/2]); i = (i - 1) / 2 {
		q.heap[i] = q.heap[(i-1)/2]
	}
	q.heap[i] = e
}

// Front returns the item that is next. It panics if there is none.
func (q *Priority[T]) Front() (item T, priority int) {
	if len(q.heap) == 0 {
		panic(rangeError{})
	}
	return q.heap[0].item, q.heap[0].priority
}

// Pop removes and returns the item that is next. It panics if there is none.
func (q *Priority[T]) Pop() (item T, priority int) {
	item, priority = q.Front()
	heap, last, i := q.heap, len(q.heap)-1, 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].before(&heap[child]) {
			child++
		}
		if heap[last].before(&heap[child]) {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], heap[last] = heap[last], entry[T]{}
	q.heap = heap[:last]
	return item, priority
}
