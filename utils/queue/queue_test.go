package queue_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/queue"
)

func ExampleDeque() {
	circle := queue.DequeOf(1, 2, 3, 4)
	circle.Rotate(1)
	circle.PushBack(10 * circle.PopFront())
	fmt.Println(slices.Collect(circle.All()))
	// Output: [1 2 3 40]
}

func ExamplePriority() {
	var chores queue.Priority[string]
	chores.Push("wrap", 2)
	chores.Push("build", 1)
	chores.Push("load", 2)
	for chores.Len() > 0 {
		fmt.Println(chores.Pop())
	}
	// Output:
	// build 1
	// wrap 2
	// load 2
}

func TestDequeAgreesWithSlice(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		d := new(queue.Deque[int])
		var model []int
		for n, op := range rapid.SliceOfN(rapid.IntRange(0, 7), 40, 200).Draw(t, "operations") {
			switch last := len(model) - 1; {
			case op <= 1:
				d.PushFront(n)
				model = slices.Insert(model, 0, n)
			case op <= 3:
				d.PushBack(n)
				model = append(model, n)
			case op == 4 && last >= 0:
				if d.Front() != model[0] || d.PopFront() != model[0] {
					t.Fatalf("wrong front of %v", model)
				}
				model = model[1:]
			case op == 5 && last >= 0:
				if d.Back() != model[last] || d.PopBack() != model[last] {
					t.Fatalf("wrong back of %v", model)
				}
				model = model[:last]
			case op == 6:
				by, turned := rapid.IntRange(-50, 50).Draw(t, "by"), slices.Clone(model)
				d.Rotate(by)
				for i, item := range turned {
					model[(i+by+50*len(model))%len(model)] = item
				}
			default:
				old := d
				d = d.Clone()
				old.Rotate(1)
				old.PushBack(-1)
			}
			if got := slices.Collect(d.All()); !slices.Equal(got, model) || d.Len() != len(model) {
				t.Fatalf("got %v, want %v", got, model)
			}
		}
		for range d.All() {
			break
		}
	})
}

func TestPriorityAgreesWithStableSort(t *testing.T) {
	priorities := rapid.SampledFrom([]int{0, 1, 2, 3, -1, math.MinInt, math.MaxInt})
	seeded.Check(t, func(t *rapid.T) {
		var q queue.Priority[int]
		var model [][2]int
		pop := func() {
			slices.SortStableFunc(model, func(a, b [2]int) int { return cmp.Compare(a[1], b[1]) })
			if item, priority := q.Pop(); [2]int{item, priority} != model[0] {
				t.Fatalf("got %d at %d, want the first of %v", item, priority, model)
			}
			model = model[1:]
		}
		for item, priority := range rapid.SliceOfN(priorities, 10, 100).Draw(t, "priorities") {
			q.Push(item, priority)
			if model = append(model, [2]int{item, priority}); rapid.IntRange(0, 3).Draw(t, "pop") == 3 {
				pop()
			}
		}
		for q.Len() > 0 {
			pop()
		}
		if len(model) > 0 {
			t.Fatalf("lost %v", model)
		}
	})
}

func TestMissingItemsPanic(t *testing.T) {
	const empty = "queue: it is empty; check Len first"
	for name, c := range map[string]struct {
		call func()
		want string
	}{
		"PopFront": {func() { queue.DequeOf[int]().PopFront() }, empty},
		"PopBack":  {func() { queue.DequeOf[int]().PopBack() }, empty},
		"Pop":      {func() { new(queue.Priority[int]).Pop() }, empty},
		"At":       {func() { queue.DequeOf(1, 2).At(2) }, "queue: no index 2 among 2 items"},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); got != c.want {
					t.Errorf("got panic %q, want %q", got, c.want)
				}
			}()
			c.call()
		})
	}
}
