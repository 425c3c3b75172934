// Package day02 solves Cube Conundrum.
//
// Cubes go back in the bag, so it does not matter where one handful ends. All
// that a game tells is the most cubes that were seen of each colour.
package day02

import (
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2023, 2) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	total := 0
	for _, g := range parse.Must(parse.Lines(in.Text(), readGame)) {
		if g.red <= 12 && g.green <= 13 && g.blue <= 14 {
			total = num.MustAdd(total, g.id)
		}
	}
	return total, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	total := 0
	for _, g := range parse.Must(parse.Lines(in.Text(), readGame)) {
		total = num.MustAdd(total, num.Product([]int{g.red, g.green, g.blue}))
	}
	return total, nil
}

type game struct{ id, red, green, blue int }

func readGame(line string) (g game, err error) {
	var words []string
	parse.MustScan(line, "Game {}: {}", &g.id, &words)
	for i := 0; i < len(words); i += 2 {
		count := parse.Must(parse.Int(words[i]))
		if count < 0 || i+1 == len(words) {
			return g, parse.Errorf(words[i], 0, "want a count of 0 or more and then a colour, in %q", line)
		}
		switch colour := words[i+1]; strings.TrimSuffix(colour, ";") {
		case "red":
			g.red = max(g.red, count)
		case "green":
			g.green = max(g.green, count)
		case "blue":
			g.blue = max(g.blue, count)
		default:
			return g, parse.Errorf(colour, 0, "want red, green or blue, got %q", colour)
		}
	}
	return g, nil
}
