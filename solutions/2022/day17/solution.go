// Package day17 solves Pyroclastic Flow.
//
// Suppose that at two moments the same rock and jet come next, and that the two
// towers look alike as far down as any rock in between could feel. Then those
// rocks fall in just the same way again, and so on for ever. That proves a cycle
// without guessing how deep a rock can go.
package day17

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 17) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) { return height(in, in.Param("rocks", 2022)) }
func (Solution) Part2(in *puzzle.Input) (any, error) {
	return height(in, in.Param("rocks", 1_000_000_000_000))
}

// patience is how many jets may blow, for each in the pattern and a thousand
// more, before the search for a cycle is given up.
const patience = 30_000

func height(in *puzzle.Input, rocks int) (int, error) {
	c := chamber{jets: strings.TrimSpace(in.Text()), rows: []byte{floor, 0, 0, 0, 0, 0, 0, 0}}
	stray := strings.TrimLeft(c.jets, "<>")
	parse.MustHold(stray == "" && c.jets != "", stray, "want one line of < and >")
	// Each moment is compared with a mark, which moves up as the rocks double.
	var mark chamber
	var deepest int // the lowest row that a rock has felt since the mark
	heights := []int{0}
	for c.rocks < rocks {
		if c.rocks >= 2*mark.rocks {
			mark, deepest = c, c.height
			mark.rows = slices.Clone(c.rows)
		}
		deepest = min(deepest, c.drop())
		heights = append(heights, c.height)

		period, gain := c.rocks-mark.rocks, c.height-mark.height
		if c.jet == mark.jet && period%len(shapes) == 0 && bytes.Equal(mark.rows[deepest:mark.height+1], c.rows[deepest+gain:c.height+1]) {
			left := rocks - mark.rocks
			return heights[mark.rocks+left%period] + left/period*gain, nil
		}
		if c.blown > patience*(len(c.jets)+1000) {
			return 0, fmt.Errorf("the tower has not repeated after %d rocks; some may be falling ever further down a shaft", c.rocks)
		}
	}
	return c.height, nil
}
