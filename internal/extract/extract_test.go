package extract_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/extract"
	"github.com/aoc/aoc/internal/site/page"
)

// parse reads a part a string. In one, | ends a paragraph, [x] is a code block,
// `x' is code and {x} is highlighted code.
func parse(texts ...string) ([]page.Part, error) {
	markup := strings.NewReplacer("|", "<p>", "[", "<pre><code>", "]", "\n</code></pre><p>",
		"`", "<code>", "'", "</code>", "{", "<code><em>", "}", "</em></code>")
	parts := make([]page.Part, len(texts))
	for i, text := range texts {
		if err := parts[i].UnmarshalText([]byte("<article><p>" + markup.Replace(text) + "</article>")); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

func examples(t *testing.T, texts ...string) extract.Guess {
	t.Helper()
	parts, err := parse(texts...)
	if err != nil {
		t.Fatal(err)
	}
	return extract.Examples(parts)
}

// best returns a part's guess as "input -> answer".
func best(g extract.Guess, part int) string {
	if g.Best[part-1] < 0 {
		return "nothing"
	}
	c := g.Candidates[g.Best[part-1]]
	return c.Input + " -> " + c.Answers[part-1]
}

func firstParts() map[string]string {
	return map[string]string{
		"For example:[  1 <em>2</em>\n\n&lt;3 ]Here {7}, in all {9}.":                 "  1 2\n\n<3  -> 9",
		"A sock:[(_)]For example:[1 2]After a wash:[2 1]That is {3}.":                 "1 2 -> 3",
		"For example:[1]It scores {2}. Here is a larger example:[1 2]It scores {5}.":  "1 2 -> 5",
		"For example:[1]It scores {2}. Here is another example, worth {6}:[1 2]":      "1 2 -> 6",
		"For example:[1 2]Take a smaller example:[1]|The larger example scores {5}.":  "1 2 -> 5",
		"For example:[1]Here is another example:[2]|The first example scores {5}.":    "1 -> 5",
		"For example:[#..#.]For example, here is a route:[#.o#.]It takes {4}.":        "#..#. -> 4",
		"For example:[1 2]For example, this sign hangs there:[NO SOCKS]We count {4}.": "1 2 -> 4",
		"For example:[1]That is {4}.|Wash {50} times. <em>What of sock {3}?</em>":     "1 -> 4",
		"For example:[1]That is {4}, in under <em>60 washes</em>.":                    "1 -> 4",
		"For example:[1]That is `2 * 3 = <em>6</em>', from `1<em>2</em>3'.":           "1 -> 6",
		"For example:[red blue]They spell {a,b}, starting at {red} or {X}.":           "red blue -> a,b",
		"For example:[1]That is <em>-12</em>, from `3' socks.":                        "1 -> -12",
		"For example:[1]With `3' socks it makes `12'.":                                "1 -> 12",
		"For example:[1]It looks nice.":                                               "1 -> ",
		"For example:<ul><li>`ab' scores `2'.<li>`abc' scores `3' (`a+b+c').</ul>":    "abc -> 3",
		"For example:[a b]In this example, it is {3}:<ul><li>`a' gives {1}.</ul>":     "a b -> 1",
		"For example, take `sock.box'.|It has {2} words.":                             "sock.box -> 2",
		"Here is an example:[Start:\n1\nAfter 1 wash:\n2]That is {2}.":                "nothing",
		"Sort the socks into {3} boxes.":                                              "nothing",
	}
}

func TestPart1(t *testing.T) {
	for text, want := range firstParts() {
		if got := best(examples(t, text), 1); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPart2(t *testing.T) {
	const block, list = "For example:[1 2]That is {3}.", "For example:<ul><li>`a' is `1'.<li>`b' is `2'.</ul>"
	for _, c := range []struct{ part1, part2, want string }{
		{block, "Now it is {8}.", "1 2 -> 8"},
		{block, "For example:[3 4 5]That is {8}.", "3 4 5 -> 8"},
		{block, "For example, the same socks again:[2 1]That is {8}.", "1 2 -> 8"},
		{block, "For example:[#.#]That is {8}.", "1 2 -> 8"},
		{block, "It is {8}. More examples:<ul><li>`9 9 9 9 9' is {45}.</ul>", "1 2 -> 8"},
		{block, "Draw them, `40' to a row.", "nothing"},
		{block, "It takes <em>more than `100' washes</em>.", "nothing"},
		{block, "Multiply. For example, these make {2}.", "1 2 -> 2"},
		{block, "Now there are <em>25</em> boxes.", "nothing"},
		{"For example:[1]That is `3'.", "It needs <em class=star>49 stars</em>.", "nothing"},
		{list, "For example:<ul><li>`b' is `7'.<li>`c' is `9'.</ul>", "b -> 7"},
	} {
		g := examples(t, c.part1, c.part2)
		if got := best(g, 2); got != c.want || best(g, 1) != best(examples(t, c.part1), 1) {
			t.Errorf("%q: got %q and %q, want %q for part 2", c.part2, best(g, 1), got, c.want)
		}
	}
}

func TestCandidates(t *testing.T) {
	got := examples(t, "Hello. A sock:[(_)]For example:[1]That is {2}. Here is another example:[2]That is {4}.",
		"Once more:[2]Folded:[(o)]That is {5}.")
	want := extract.Guess{Best: [2]int{2, 2}, Candidates: []extract.Candidate{
		{Part: 1, Lead: "A sock:", Input: "(_)", Answers: [2]string{"4", "5"}},
		{Part: 1, Lead: "For example:", Input: "1", Answers: [2]string{"2", ""}},
		{Part: 1, Lead: "Here is another example:", Input: "2", Answers: [2]string{"4", "5"}},
		{Part: 2, Lead: "Folded:", Input: "(o)", Answers: [2]string{"", "5"}},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf(" got %+v\nwant %+v", got, want)
	}
}

func TestAnotherExampleGetsNoWeakerAnswer(t *testing.T) {
	g := examples(t, "For example:[1]It is marked `2'. Here is a larger example:[1 2]That is {3}.")
	if got := g.Candidates[0].Answers[0]; got != "" {
		t.Errorf("got %q", got)
	}
}

func FuzzExamples(f *testing.F) {
	for text := range firstParts() {
		f.Add(text, text)
	}
	f.Fuzz(func(t *testing.T, part1, part2 string) {
		parts, err := parse(part1, part2)
		if err != nil {
			return
		}
		g := extract.Examples(parts)
		if alone := extract.Examples(parts[:1]); best(alone, 1) != best(g, 1) {
			t.Errorf("part 2 turns %q into %q", best(alone, 1), best(g, 1))
		}
		for _, c := range g.Candidates {
			if strings.ContainsAny(c.Answers[0]+c.Answers[1], " \n") {
				t.Errorf("the answers %q do not fit a .want file", c.Answers)
			}
		}
	})
}
