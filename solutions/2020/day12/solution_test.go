package day12

import (
	"math"
	"math/cmplx"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/daytest"
	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2020, 12) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2020, 12) }

// reference sails by trigonometry, on the complex plane.
func reference(lines []string, part int) int {
	ship, waypoint := 0i, []complex128{1, 10 + 1i}[part-1]
	for _, line := range lines {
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
	return int(math.Round(math.Abs(real(ship)) + math.Abs(imag(ship))))
}

func TestAgreesWithReference(t *testing.T) {
	both := func(lines []string) (int, int) { return reference(lines, 1), reference(lines, 2) }
	line := rapid.StringMatching(`[NESWF][0-9]{1,3}|[LR](0|90|180|270|360|450)`)
	daytest.Agrees(t, 2020, 12, both, func(t *rapid.T) []string { return rapid.SliceOfN(line, 1, 40).Draw(t, "lines") })
}

func TestRefusesMalformedInput(t *testing.T) {
	most := strconv.Itoa(math.MaxInt)
	daytest.Refuses(t, 2020, 12, map[string]string{
		"":                 "1:1: want instructions",
		"F1\nU3":           "2:1: want an action",
		"F1\n\né3":         "3:1: want an action",
		"F1\n12":           "2:1: want an action",
		"F1\nF":            "2:2: want a number",
		"F1\nF2 F3":        "2:4: want nothing more",
		"F1\nN-3":          "2:2: want a value of 0 or more",
		"F1\nR45":          "2:2: want a multiple of 90 degrees",
		"F1\nF1" + most:    "2:2: the number is too large",
		"F1\nF" + most:     "2:1: the move is too long",
		"F1\nF1\nE" + most: "3:1: the move is too long",
	}, 1, 2)
}
