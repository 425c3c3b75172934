package cycle_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/cycle"
	"github.com/aoc/aoc/utils/num"
)

func ExampleCoincide() {
	bus := cycle.Schedule{Times: []int{3}, Period: 4}                 // 3, 7, 11, 15...
	tram := cycle.Schedule{Times: []int{0, 5, 6}, Lead: 2, Period: 7} // 0, 5, 6, 12, 13, 19...
	fmt.Println(cycle.Coincide(bus, tram))
	// Output: 19 <nil>
}

func TestCoincideAgreesWithWaiting(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		schedules, horizon := make([]cycle.Schedule, rapid.IntRange(1, 4).Draw(t, "schedules")), 1
		// Long periods have too many events to combine them all.
		scale := rapid.SampledFrom([]int{1, 1, 1, 200}).Draw(t, "scale")
		happens := make([][]bool, len(schedules))
		for i := range schedules {
			s := cycle.Schedule{Lead: random.IntN(6), Period: scale * (1 + random.IntN(9))}
			odd := random.IntN(2)
			for time := range s.Lead + s.Period {
				happens[i] = append(happens[i], random.IntN(3) == 0 && (scale == 1 || time%2 == odd))
				if happens[i][time] {
					s.Times = append(s.Times, time)
				}
			}
			schedules[i], horizon = s, num.LCM(horizon, s.Period)
		}
		want, wantErr := 0, cycle.ErrNever
		for time := 0; time < horizon+6 && wantErr != nil; time++ {
			all := true
			for i, s := range schedules {
				all = all && happens[i][min(time, s.Lead)+max(time-s.Lead, 0)%s.Period]
			}
			if all {
				want, wantErr = time, nil
			}
		}
		if got, err := cycle.Coincide(schedules...); got != want || !errors.Is(err, wantErr) {
			t.Fatalf("got %d, %v; want %d, %v for %v", got, err, want, wantErr, schedules)
		}
	})
}

func TestCoincideRefuses(t *testing.T) {
	for _, c := range []struct {
		schedules []cycle.Schedule
		want      string
	}{
		{nil, "no schedules"},
		{[]cycle.Schedule{{}}, "positive Period"},
		{[]cycle.Schedule{{Times: []int{2}, Period: 2}}, "below Lead+Period"},
		{[]cycle.Schedule{{Times: []int{1}, Period: math.MaxInt}, {Times: []int{0}, Period: 2}}, "overflows"},
	} {
		if got, err := cycle.Coincide(c.schedules...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %d, %v; want an error with %q", got, err, c.want)
		}
	}
}

func ExampleScheduleOf() {
	// A dial with six marks is turned on by 1, by 3, by 1... When is it at 5?
	turns := []int{1, 3}
	fmt.Printf("%+v\n", cycle.ScheduleOf(0, len(turns), func(mark, i int) (int, bool) {
		return (mark + turns[i]) % 6, mark == 5
	}))
	// Output: {Times:[3] Lead:0 Period:6}
}

func TestScheduleOfForetellsTheSimulation(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		tables := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, 5), 6, 6), 1, 4).Draw(t, "instructions")
		s := cycle.ScheduleOf(0, len(tables), func(state, i int) (int, bool) { return tables[i][state], state < 2 })
		for time, state := 0, 0; time < 100; time, state = time+1, tables[time%len(tables)][state] {
			if slices.Contains(s.Times, min(time, s.Lead)+max(time-s.Lead, 0)%s.Period) != (state < 2) {
				t.Fatalf("%+v is wrong at %d", s, time)
			}
		}
	})
}
