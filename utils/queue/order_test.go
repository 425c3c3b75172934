package queue_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/queue"
)

func ExampleOrder() {
	runners := []string{"Ann", "Bob", "Cy", "Di"}
	race := queue.NewOrder(len(runners))
	race.Remove(3)
	race.Insert(0, 3)
	race.Insert(race.Remove(0)+1, 0)
	for place := range race.Len() {
		fmt.Print(runners[race.At(place)], " ")
	}
	// Output: Di Bob Ann Cy
}

// Moves that all land in a narrow stretch make the order deal its items afresh.
func TestOrderAgreesWithSlice(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		n := 1 + random.IntN(rapid.SampledFrom([]int{4, 70, 1500}).Draw(t, "most"))
		spread := min(n, rapid.SampledFrom([]int{1, 20, n}).Draw(t, "spread"))
		order, want, first := queue.NewOrder(n), make([]int, n), random.IntN(n-spread+1)
		for i := range want {
			want[i] = i
		}
		for range 2 * n {
			from, to := random.IntN(n), first+random.IntN(spread)
			item := want[from]
			if got := order.Index(item); got != from || order.Remove(item) != from {
				t.Fatalf("item %d is at %d, want %d", item, got, from)
			}
			order.Insert(to, item)
			want = slices.Insert(slices.Delete(want, from, from+1), to, item)
		}
		for i, item := range want {
			if got := order.At(i); got != item || order.Len() != n {
				t.Fatalf("got item %d at %d of %d, want %d", got, i, order.Len(), item)
			}
		}
	})
}

func TestOrderPanicsOutOfRange(t *testing.T) {
	order := queue.NewOrder(3)
	order.Remove(2)
	for i, mistake := range []func(){
		func() { order.At(2) }, func() { order.Index(-1) }, func() { order.Remove(2) },
		func() { order.Insert(0, 1) }, func() { order.Insert(3, 2) },
		func() { new(queue.Order).At(0) }, func() { queue.NewOrder(-1) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, "queue: ") {
					t.Errorf("mistake %d gave the panic %s", i, got)
				}
			}()
			mistake()
		}()
	}
}
