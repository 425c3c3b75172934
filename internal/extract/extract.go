// Package extract finds a puzzle's example inputs and their answers in its text.
//
// It reads as a person skims. Some code blocks are offered as input ("For
// example:") and the rest are drawn from one ("After two steps:"). The text is
// always about one example, the last offered or the last named ("in the larger
// example"), and the last value that it highlights before the question is the
// answer for the example that it was then about.
package extract

import "github.com/aoc/aoc/internal/site/page"

// A Candidate is a piece of the page that could be an example input.
type Candidate struct {
	Part    int       // in whose text it stands
	Lead    string    // the sentence that introduces it
	Input   string    // exact, but for final newlines
	Answers [2]string // the likeliest, by part-1; "" where none was found
}

// A Guess is what was made of a page.
type Guess struct {
	Candidates []Candidate // in reading order, so part 2 only adds to them
	Best       [2]int      // by part-1, an index in Candidates, or -1
}

// Examples guesses from part 1, and part 2 if it is there. What it says of
// part 1 does not depend on part 2.
func Examples(parts []page.Part) Guess {
	if len(parts) == 0 {
		return Guess{Best: [2]int{-1, -1}}
	}
	r := readPart1(parts[0].Blocks, "")
	if r.Best[0] < 0 {
		// With no cue, only a highlighted answer shows that there is an example at all.
		if plain := readPart1(parts[0].Blocks, likeliest(r.Candidates)); plain.house != 0 {
			r = plain
		}
	}
	if len(parts) > 1 {
		r.read(2, parts[1].Blocks)
	}
	return r.Guess
}
