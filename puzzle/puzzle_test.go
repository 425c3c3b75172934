package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

type counter struct{ calls int }

func (c *counter) Part1(*Input) (any, error) { c.calls++; return c.calls, nil }
func (c *counter) Part2(*Input) (any, error) { return nil, ErrUnsolved }

func forget(t *testing.T) { t.Cleanup(func() { clear(registry) }) }

func TestNewGivesAFreshSolution(t *testing.T) {
	forget(t)
	Register[counter](2015, 1)
	for range 2 {
		s, err := New(2015, 1)
		if err != nil {
			t.Fatal(err)
		}
		if calls, _ := s.Part1(NewInput("")); calls != 1 {
			t.Errorf("a new solution has had %v calls, want 1", calls)
		}
	}
}

func TestMistakesFailTheirOwnDay(t *testing.T) {
	forget(t)
	add := func(folder string, year, day int) {
		registerFrom("m/solutions/"+folder, calendar.Date{Year: year, Day: day}, entry{typeName: "S", fresh: func() Solution { return new(counter) }})
	}
	add("2020/day01", 2020, 1)
	add("2020/day02", 2020, 1) // copied from day 1
	add("2020/day03", 2020, 3)
	add("2020/day03", 2020, 3)
	add("2020/day04", 2020, 26)
	if _, err := New(2020, 1); err != nil {
		t.Errorf("day 1 suffers for day 2's mistake: %v", err)
	}
	for day, want := range map[int]string{
		2: "its folder is solutions/2020/day02", 3: "registered twice", 4: "2020 has no day 26", 5: "nothing is registered",
	} {
		if _, err := New(2020, day); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("day %d: got %v, want %q", day, err, want)
		}
	}
}

type other struct{ counter }

func TestVariantsStandBesideTheMainSolution(t *testing.T) {
	forget(t)
	RegisterVariant[other](2015, 1, "slow") // files are initialised in order of name, so this can come first
	Register[counter](2015, 1)
	RegisterVariant[other](2015, 1, "a-star_2")
	if got := Variants(2015, 1); !slices.Equal(got, []string{"slow", "a-star_2"}) {
		t.Errorf("got %q", got)
	}
	for name, want := range map[string]string{
		"": "*puzzle.counter <nil>", "main": "*puzzle.counter <nil>", "slow": "*puzzle.other <nil>",
		"fast": "<nil> 2015/01 has no variant called fast; it has main, slow, a-star_2",
	} {
		if s, err := NewVariant(2015, 1, name); fmt.Sprintf("%T %v", s, err) != want {
			t.Errorf("%q: got %T, %v; want %s", name, s, err, want)
		}
	}
}

func TestABadVariantFailsItsDay(t *testing.T) {
	forget(t)
	for name, want := range map[string]string{"": "choose a name", "main": "reserved", "all": "reserved", "a b": "choose a name", "slow": "two variants called slow"} {
		clear(registry)
		Register[counter](2015, 1)
		RegisterVariant[other](2015, 1, "slow")
		RegisterVariant[other](2015, 1, name)
		if _, err := New(2015, 1); err == nil || !strings.Contains(err.Error(), want) || Variants(2015, 1) != nil {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
	RegisterVariant[other](2015, 2, "alone")
	if _, err := NewVariant(2015, 2, "alone"); err == nil || !strings.Contains(err.Error(), "nothing is registered") {
		t.Errorf("with no main solution, got %v", err)
	}
}

func TestDrawCostsNothingUnseen(t *testing.T) {
	in := NewInput("x")
	cells := make([]byte, 100)
	allocs := testing.AllocsPerRun(10, func() { in.Draw(func() Frame { return Frame{Grid: string(cells)} }) })
	if allocs != 0 || in.Drawing() {
		t.Errorf("with nobody looking: %v allocations, Drawing() = %v", allocs, in.Drawing())
	}
}

func BenchmarkDrawUnseen(b *testing.B) {
	in := NewInput("x")
	for b.Loop() {
		in.Draw(func() Frame { return Frame{Grid: strings.Repeat(in.Text(), b.N)} })
	}
}
