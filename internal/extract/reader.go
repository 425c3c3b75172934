package extract

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/site/page"
)

// A reader goes through a page once, from top to bottom.
type reader struct {
	Guess
	uncued  string // a block to take for an input, whatever introduces it
	part    int
	offered []int   // the code blocks that are inputs, as indexes in Candidates
	topic   int     // the candidate that the text is about, or -1
	claims  []claim // in this part

	// house is the style of part 1's answer, if that was highlighted. Part 2 sets
	// its answer in the same way, or has none.
	house page.Style
}

// A claim says that a value is the answer for a candidate.
type claim struct {
	value
	candidate int
	inline    bool // the candidate stands in the value's own list item
}

// readPart1 returns a reader that has read part 1.
func readPart1(blocks []page.Block, uncued string) *reader {
	r := &reader{Guess: Guess{Best: [2]int{-1, -1}}, uncued: uncued}
	r.read(1, blocks)
	return r
}

func (r *reader) read(part int, blocks []page.Block) {
	r.part, r.topic, r.claims = part, r.Best[0], nil
	start := len(r.Candidates)
	var paragraph []sentence // the one just read
	listsExamples := false   // whether the last paragraph outside a list spoke of examples
	for _, block := range blocks {
		if block.Pre {
			r.readCode(paragraph, strings.TrimRight(block.Text(), "\n"))
			paragraph = nil
			continue
		}
		paragraph = sentences(block)
		if block.Depth == 0 {
			listsExamples = slices.ContainsFunc(paragraph, mentionsExample)
		} else if listsExamples && r.readItem(paragraph) {
			continue
		}
		r.readProse(paragraph)
	}
	r.conclude(start)
}

func (r *reader) readProse(paragraph []sentence) {
	limit := highlighted
	if slices.ContainsFunc(paragraph, sentence.asks) && !slices.ContainsFunc(paragraph, mentionsExample) {
		limit = none // the task itself
	}
	for _, s := range paragraph {
		if named, ok := r.named(s); ok {
			r.topic = named
		} else if r.topic < 0 && offersInline(s) {
			r.topic = r.add(s.text, s.code[0]) // "For example, take the word `abcdefgh`."
			s.values = slices.DeleteFunc(s.values, func(v value) bool { return v.text == s.code[0] })
		}
		if isAside(s) {
			r.claim(s.values, min(limit, incidental))
		} else {
			r.claim(s.values, limit)
		}
	}
}

// claim gives values to the topic, as no stronger than limit.
func (r *reader) claim(values []value, limit strength) {
	for _, v := range values {
		if r.topic >= 0 && v.couldAnswer(r.Candidates[r.topic].Input) {
			v.strength = min(v.strength, limit)
			r.claims = append(r.claims, claim{value: v, candidate: r.topic})
		}
	}
}

func (r *reader) readCode(paragraph []sentence, block string) {
	if strings.TrimSpace(block) == "" {
		return
	}
	var lead sentence
	if len(paragraph) > 0 {
		lead = paragraph[len(paragraph)-1]
	}
	isInput := r.isInput(paragraph, block)
	index := r.add(lead.text, block)
	if !isInput {
		return
	}
	if !slices.Contains(r.offered, index) {
		r.offered = append(r.offered, index)
	}
	// "This example takes 6 steps:" speaks of the block that follows it.
	r.claims = slices.DeleteFunc(r.claims, func(c claim) bool {
		return slices.ContainsFunc(lead.values, func(v value) bool { return v.source == c.source })
	})
	r.topic = index
	r.claim(lead.values, highlighted)
}

// readItem reports whether a list item is an example of its own, and if so takes it in.
func (r *reader) readItem(item []sentence) bool {
	input, answer, ok := inlineExample(item)
	if !ok || slices.ContainsFunc(r.offered, func(i int) bool { return strings.Contains(r.Candidates[i].Input, input) }) {
		return false
	}
	r.claims = append(r.claims, claim{answer, r.add(item[0].text, input), true})
	return true
}

// add returns the index of the candidate with this input, which it makes if need be.
func (r *reader) add(lead, input string) int {
	if i := slices.IndexFunc(r.Candidates, func(c Candidate) bool { return c.Input == input }); i >= 0 {
		return i
	}
	r.Candidates = append(r.Candidates, Candidate{Part: r.part, Lead: lead, Input: input})
	return len(r.Candidates) - 1
}

// conclude settles the part, whose own candidates begin at start. Of the
// strongest claims, the last wins.
func (r *reader) conclude(start int) {
	strongest := plain
	for _, c := range r.claims {
		strongest = max(strongest, r.weigh(c))
	}
	r.claims = slices.DeleteFunc(r.claims, func(c claim) bool { return r.weigh(c) < strongest })
	best := -1
	for _, c := range r.claims {
		best = c.candidate
		r.Candidates[best].Answers[r.part-1] = c.text
	}
	if best < 0 {
		if r.part == 1 && len(r.offered) > 0 {
			r.Best[0] = r.offered[0]
		}
		return
	}
	r.Best[r.part-1] = best
	if winner := r.claims[len(r.claims)-1]; winner.strength == highlighted {
		r.house = winner.source.Style
	}
	// Whoever takes a block that seemed a diagram wants the same answer with it.
	if best == r.Best[0] {
		start = 0
	}
	for i := start; i < len(r.Candidates); i++ {
		if answer := &r.Candidates[i].Answers[r.part-1]; *answer == "" && !slices.Contains(r.offered, i) {
			*answer = r.Candidates[best].Answers[r.part-1]
		}
	}
}

func (r *reader) inHouseStyle(v value) bool {
	return r.house == 0 || v.source.Style.Has(r.house) && v.strength > stressed
}

// weigh returns a claim's strength in the light of the whole part.
func (r *reader) weigh(c claim) strength {
	switch {
	case !c.inline && (!r.inHouseStyle(c.value) || c.strength == plain && !c.isNumber()):
		return none
	case !c.inline:
		return c.strength
	case c.candidate == r.Best[0]:
		return continued
	case len(r.offered) == 0:
		return highlighted
	case r.part == 1 && len(r.Candidates[c.candidate].Input) >= longInput:
		return c.strength
	}
	return none // a detail of the worked example
}
