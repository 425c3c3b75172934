package day18

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/daytest"
	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2015, 18) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2015, 18) }

func drawYard(t *rapid.T) []string { return daytest.Grid(t, 12, "#..", "") }

func TestAgreesWithReference(t *testing.T) {
	daytest.Agrees(t, 2015, 18, func(rows []string) (int, int) {
		return reference(rows, 100, false), reference(rows, 100, true)
	}, drawYard)
}

func afterSteps(text string, steps int) *puzzle.Input {
	return puzzle.NewInput(text, puzzle.WithParams(func(name string) (int, bool) { return steps, name == "iterations" }))
}

// A small yard has often died out by step 100, which would hide a fault.
func TestAgreesAfterAFewSteps(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		rows, steps := drawYard(t), rapid.IntRange(0, 6).Draw(t, "steps")
		in := afterSteps(strings.Join(rows, "\n"), steps)
		free, err1 := Solution{}.Part1(in)
		stuck, err2 := Solution{}.Part2(in)
		if want1, want2 := reference(rows, steps, false), reference(rows, steps, true); free != want1 || stuck != want2 {
			t.Fatalf("got %v (%v) and %v (%v), want %d and %d for\n%s", free, err1, stuck, err2, want1, want2, in.Text())
		}
	})
}

func TestRefusesMalformedInput(t *testing.T) {
	daytest.Refuses(t, 2015, 18, map[string]string{
		"":        "1:1: want a grid",
		"#.\n.o":  "2:2: want one of",
		"#.\n...": "2:3: ragged row",
	}, 1, 2)
	if got, err := (Solution{}).Part1(afterSteps("#", -1)); err == nil || !strings.Contains(err.Error(), "iterations") {
		t.Errorf("-1 iterations gave %v, %v", got, err)
	}
}

// reference counts the neighbours of one light at a time.
func reference(rows []string, steps int, stuck bool) int {
	w, h := len(rows[0]), len(rows)
	lights := []byte(strings.Join(rows, ""))
	for step := 0; ; step++ {
		if stuck {
			lights[0], lights[w-1], lights[w*h-w], lights[w*h-1] = '#', '#', '#', '#'
		}
		old := string(lights)
		if step == steps {
			return strings.Count(old, "#")
		}
		for i := range lights {
			x, y, block := i%w, i/w, 0
			for row := max(y-1, 0); row < min(y+2, h); row++ {
				block += strings.Count(old[row*w:][max(x-1, 0):min(x+2, w)], "#")
			}
			if lights[i] = '.'; block == 3 || block == 4 && old[i] == '#' {
				lights[i] = '#'
			}
		}
	}
}
