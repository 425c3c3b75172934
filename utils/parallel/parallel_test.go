package parallel_test

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/parallel"
)

func ExampleFirst() {
	fmt.Println(parallel.First(1, func(n int) bool { return n*n%1000 == 444 }))
	// Output: 38
}

func ExampleMap() {
	fmt.Println(parallel.Map([]string{"fir", "holly", "ivy"}, strings.ToUpper))
	// Output: [FIR HOLLY IVY]
}

func withCores(t *testing.T, n int) {
	before := runtime.GOMAXPROCS(n)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

func recovered(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}

func TestFirstAgreesWithALoop(t *testing.T) {
	withCores(t, 4)
	seeded.Check(t, func(t *rapid.T) {
		start := rapid.IntRange(-50, 0).Draw(t, "start")
		passing := rapid.SliceOfN(rapid.IntRange(0, 3000), 1, 6).Draw(t, "passing")
		got := parallel.First(start, func(n int) bool {
			if n%7 == 0 {
				runtime.Gosched()
			}
			return slices.Contains(passing, n)
		})
		if want := slices.Min(passing); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestMapCallsOnceForEachItem(t *testing.T) {
	withCores(t, 4)
	seeded.Check(t, func(t *rapid.T) {
		items := slices.Repeat(rapid.SliceOf(rapid.Int()).Draw(t, "items"), rapid.IntRange(0, 200).Draw(t, "copies"))
		var calls atomic.Int64
		got := parallel.Map(items, func(n int) int { calls.Add(1); return ^n })
		if !slices.EqualFunc(got, items, func(a, b int) bool { return a == ^b }) || int(calls.Load()) != len(items) {
			t.Fatalf("got %v after %d calls", got, calls.Load())
		}
	})
}

// The call for 0 waits until the one for 1 is over, which also shows that the
// two run at once.
func TestTheLeastOutcomeWinsThoughItComesLast(t *testing.T) {
	withCores(t, 2)
	early, late := errors.New("early"), errors.New("late")
	for _, outcomes := range [][2]error{{nil, nil}, {nil, late}, {early, nil}, {early, late}} {
		over, got := make(chan struct{}), 0
		err, _ := recovered(func() {
			got = parallel.First(0, func(n int) bool {
				if n == 0 {
					<-over
				} else {
					defer close(over)
				}
				if outcomes[n] != nil {
					panic(outcomes[n])
				}
				return true
			})
		}).(error)
		if got != 0 || !errors.Is(err, outcomes[0]) {
			t.Errorf("with the outcomes %v, got %d and the panic %v", outcomes, got, err)
		}
	}
}

func TestFirstAtTheEndsOfInt(t *testing.T) {
	for _, c := range [][2]int{{math.MinInt, math.MinInt + 9}, {math.MaxInt - 9, math.MaxInt}, {math.MaxInt, math.MaxInt}} {
		if got := parallel.First(c[0], func(n int) bool { return n == c[1] }); got != c[1] {
			t.Errorf("from %d, got %d, want %d", c[0], got, c[1])
		}
	}
	got := recovered(func() { parallel.First(math.MaxInt-9, func(n int) bool { return n < 0 }) })
	if !strings.Contains(fmt.Sprint(got), "no int") {
		t.Errorf("got the panic %v", got)
	}
}

func explode(int) int { panic("bang") }

func explodeAll(items []int) []int { return parallel.Map(items, explode) }

func TestAPanicKeepsItsValueAndStack(t *testing.T) {
	got := recovered(func() { parallel.Map([][]int{{1, 2}}, explodeAll) })
	value, stack := got.(interface{ Origin() (any, string) }).Origin()
	inner, outer := strings.Index(stack, ".explode("), strings.Index(stack, ".explodeAll(")
	if value != "bang" || inner < 0 || outer < inner || !strings.Contains(fmt.Sprint(got), stack) {
		t.Errorf("got %v with the stack\n%s", value, stack)
	}
}

func TestGoexitEndsTheCaller(t *testing.T) {
	returned := make(chan bool, 1)
	go func() {
		defer close(returned)
		parallel.Map([]int{1, 2, 3}, func(n int) int { runtime.Goexit(); return n })
		returned <- true
	}()
	if <-returned {
		t.Error("Map returned results that were never made")
	}
}
