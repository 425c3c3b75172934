package day12

import (
	"fmt"
	"math"
	"math/cmplx"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/example"
	"github.com/aoc/aoc/internal/seeded"
	"github.com/aoc/aoc/internal/solve"
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2020, 12) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2020, 12) }

// reference sails by trigonometry, on the complex plane.
func reference(text string, part int) string {
	ship, waypoint := 0i, []complex128{1, 10 + 1i}[part-1]
	for line := range strings.FieldsSeq(text) {
		n, _ := strconv.ParseFloat(line[1:], 64)
		move := map[byte]complex128{'N': 1i, 'E': 1, 'S': -1i, 'W': -1}[line[0]] * complex(n, 0)
		switch {
		case line[0] == 'L':
			waypoint *= cmplx.Rect(1, n*math.Pi/180)
		case line[0] == 'R':
			waypoint /= cmplx.Rect(1, n*math.Pi/180)
		case line[0] == 'F':
			ship += waypoint * complex(n, 0)
		case part == 1:
			ship += move
		default:
			waypoint += move
		}
	}
	return fmt.Sprintf("%.0f", math.Abs(real(ship))+math.Abs(imag(ship)))
}

func TestReferenceConfirmsExample(t *testing.T) {
	examples, err := example.Load(os.DirFS("."), "examples")
	if err != nil {
		t.Fatal(err)
	}
	e := examples[0]
	if got := [2]string{reference(e.Text, 1), reference(e.Text, 2)}; got != e.Answers {
		t.Errorf("the reference gives %v, the example %v", got, e.Answers)
	}
}

func TestAgreesWithReference(t *testing.T) {
	line := rapid.StringMatching(`([NESWF][0-9]{1,3}|[LR](0|90|180|270|360|450)) ?\n?`)
	seeded.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(line, 1, 40).Draw(t, "lines"), "\n")
		for part := 1; part <= 2; part++ {
			got, err := solve.Part(Solution{}, part, puzzle.NewInput(text))
			if want := reference(text, part); fmt.Sprint(got) != want || err != nil {
				t.Fatalf("part %d: got %v (%v), want %s", part, got, err, want)
			}
		}
	})
}

func TestMalformed(t *testing.T) {
	const most = "9223372036854775807"
	for text, want := range map[string]string{
		"":                 "in:1:1: want instructions",
		"F1\nU3":           "in:2:1: want an action",
		"F1\n\né3":         "in:3:1: want an action",
		"F1\n12":           "in:2:1: want an action",
		"F1\nF":            "in:2:2: want a number",
		"F1\nF2 F3":        "in:2:4: want nothing more",
		"F1\nN-3":          "in:2:2: want a value of 0 or more",
		"F1\nR45":          "in:2:2: want a multiple of 90 degrees",
		"F1\nF1" + most:    "in:2:2: the number is too large",
		"F1\nF" + most:     "in:2:1: the move is too long",
		"F1\nF1\nE" + most: "in:3:1: the move is too long",
	} {
		for part := 1; part <= 2; part++ {
			in := puzzle.NewInput(text)
			_, err := solve.Part(Solution{}, part, in)
			if err == nil || !strings.HasPrefix(solve.Explain("in", in.Text(), err), want) {
				t.Errorf("part %d of %q: got error %v, want %q", part, text, err, want)
			}
		}
	}
}
