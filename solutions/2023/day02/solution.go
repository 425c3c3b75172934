// Package day02 solves Cube Conundrum.
//
// Cubes go back in the bag, so it does not matter where one handful ends. All
// that a game tells is the most cubes that were seen of each colour.
package day02

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 2) }

type Solution struct{ sums puzzle.Shared[sums] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.sums.Get(in, play).possible, nil }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.sums.Get(in, play).powers, nil }

type sums struct{ possible, powers int }

func play(in *puzzle.Input) (s sums) {
	var id int
	var words []string
	for range parse.MustScanLines(in.Text(), "Game {}: {}", &id, &words) {
		var most [3]int
		for cubes := range slices.Chunk(words, 2) {
			count := parse.Must(parse.Int(cubes[0]))
			parse.MustHold(count >= 0 && len(cubes) == 2, cubes[0], "want a count of 0 or more and then a colour")
			colour := slices.Index([]string{"red", "green", "blue"}, strings.TrimSuffix(cubes[1], ";"))
			parse.MustHold(colour >= 0, cubes[1], "want red, green or blue")
			most[colour] = max(most[colour], count)
		}
		if most[0] <= 12 && most[1] <= 13 && most[2] <= 14 {
			s.possible = num.MustAdd(s.possible, id)
		}
		s.powers = num.MustAdd(s.powers, num.Product(most[:]))
	}
	return s
}
