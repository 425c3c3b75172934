package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The phrases by which the text says what a block is. All match lower case.
var (
	// plainOffer leaves no doubt: "For example:", "Here's a larger example:".
	plainOffer = regexp.MustCompile(`^for (example|instance)[:.]?$|` +
		`\b(an?|another|some|more|this( even| slightly)? \w+er) ([\w-]+,? ){0,3}example\b|^for (example|instance), suppose you\b|` +
		`\b((consider|suppose)\b.*|given) (the following|this (\w+ )?example)\b`)
	// offer may also introduce an illustration of one rule.
	offer = regexp.MustCompile(`\b(for (example|instance)|suppose|consider (this|these)|(might|could) look|` +
		`your puzzle input|(a|this) (\w+ )?(larger|bigger))`)
	// further is what an offer must say to displace an example that was plainly offered.
	further = regexp.MustCompile(`\b(example|for instance|another|larger|bigger|look)`)
	// backward points at an example that was already given.
	backward = regexp.MustCompile(`\b(above|again|same|before|earlier|previous example|original|in this example)\b`)
	// derived says that the block was worked out from something.
	derived = regexp.MustCompile(`\b(after|would|now|becomes?|produces?|results?|marked|shown|draw(s|n|ing)?|visually|` +
		`as follows|proceeds?|you (could|can))\b`)
	// transcript is a line of a block that follows an input step by step.
	transcript = regexp.MustCompile(`(?m)^(\W*after .*:|== .* ==)$`)
	// aside is a sentence that illustrates one rule, or turns to the real input.
	aside = regexp.MustCompile(`^for (example|instance),|\byour (actual|real|puzzle input)`)
	// reference names one of several examples.
	reference = regexp.MustCompile(`\b(?:the|that) (?:\w+ )?(first|second|third|original|larg|bigg|long|small|short)(?:er|est|e)? example`)
)

// isInput reports whether the block that follows paragraph is offered as an input.
func (r *reader) isInput(paragraph []sentence, block string) bool {
	if len(paragraph) == 0 || transcript.MatchString(strings.ToLower(block)) {
		return false
	}
	lead := paragraph[len(paragraph)-1].lower()
	if r.part == 2 && r.Best[0] >= 0 && !resembles(block, r.Candidates[r.Best[0]].Input) {
		return false // both parts read one format
	}
	looksBack := len(r.offered) > 0 && backward.MatchString(lead)
	switch {
	case block == r.uncued, r.repeats(block) && strings.Contains(lead, "example"):
		return true
	case looksBack:
		return false
	case plainOffer.MatchString(lead):
		return true
	case derived.MatchString(lead) || r.redraws(block):
		return false
	case offer.MatchString(lead):
		return !r.settled() || further.MatchString(lead) && resembles(block, r.Candidates[r.topic].Input)
	}
	return len(r.offered) == 0 && slices.ContainsFunc(paragraph, offers)
}

func offers(s sentence) bool { return offer.MatchString(s.lower()) }

// longInput is the length from which code in a sentence is more likely an
// input than a symbol that the rules explain.
const longInput = 8

// offersInline reports whether a sentence offers its code as an input. Its only
// other code may be a highlighted answer.
func offersInline(s sentence) bool {
	answered := len(s.code) == 2 && slices.ContainsFunc(s.values, func(v value) bool {
		return v.text == s.code[1] && v.strength == highlighted
	})
	return offers(s) && (len(s.code) == 1 || answered) && len(s.code[0]) >= longInput
}

func mentionsExample(s sentence) bool { return offers(s) || strings.Contains(s.lower(), "example") }

func isAside(s sentence) bool {
	return aside.MatchString(s.lower()) && !backward.MatchString(s.lower())
}

// likeliest returns the input of a page on which no cue was recognised: the
// first block that is called an example, or else the first that is not derived.
func likeliest(candidates []Candidate) string {
	i := slices.IndexFunc(candidates, func(c Candidate) bool { return strings.Contains(strings.ToLower(c.Lead), "example") })
	if i < 0 {
		i = slices.IndexFunc(candidates, func(c Candidate) bool { return !derived.MatchString(strings.ToLower(c.Lead)) })
	}
	if i < 0 {
		return ""
	}
	return candidates[i].Input
}

// settled reports whether the topic was plainly offered, and so shows the format.
func (r *reader) settled() bool {
	return slices.Contains(r.offered, r.topic) && plainOffer.MatchString(strings.ToLower(r.Candidates[r.topic].Lead))
}

// named returns the example that a sentence such as "In the first example, ..." turns to.
func (r *reader) named(s sentence) (candidate int, ok bool) {
	m := reference.FindStringSubmatch(s.lower())
	if m == nil || len(r.offered) == 0 {
		return 0, false
	}
	bySize := func(a, b int) int { return len(r.Candidates[a].Input) - len(r.Candidates[b].Input) }
	switch m[1] {
	case "larg", "bigg", "long":
		return slices.MaxFunc(r.offered, bySize), true
	case "small", "short":
		return slices.MinFunc(r.offered, bySize), true
	}
	nth := max(slices.Index([]string{"first", "second", "third"}, m[1]), 0)
	return r.offered[min(nth, len(r.offered)-1)], true
}

// repeats reports whether part 1 shows block for a second time.
func (r *reader) repeats(block string) bool {
	return r.part == 1 && slices.ContainsFunc(r.Candidates, func(c Candidate) bool { return c.Input == block })
}

// redraws reports whether block is an earlier one with some characters changed.
func (r *reader) redraws(block string) bool {
	return slices.ContainsFunc(r.Candidates, func(c Candidate) bool {
		if len(c.Input) != len(block) {
			return false
		}
		same := 0
		for i := range len(block) {
			if block[i] == c.Input[i] {
				same++
			}
		}
		return 3*same > 2*len(block)
	})
}

// resembles reports whether two blocks could be in one format: at least half
// the kinds of character in either are in both.
func resembles(a, b string) bool {
	inA, inB := kinds(a), kinds(b)
	both := 0
	for kind := range inA {
		if inB[kind] {
			both++
		}
	}
	return 2*both >= len(inA)+len(inB)-both
}

// kinds returns the characters of s, with one standing for all digits, one for
// all small letters and one for all capitals.
func kinds(s string) map[rune]bool {
	set := map[rune]bool{}
	for _, c := range s {
		switch {
		case unicode.IsDigit(c):
			c = '0'
		case unicode.IsLower(c):
			c = 'a'
		case unicode.IsUpper(c):
			c = 'A'
		}
		set[c] = true
	}
	return set
}
