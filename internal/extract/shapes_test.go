package extract_test

import "testing"

// TestShapes holds tellings that lack the usual cues, or have misleading ones.
func TestShapes(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		// No word "example".
		{"no cue", "The drawer holds these socks:[1 2]That makes {3}.", "1 2 -> 3"},
		{"no cue, then working", "Say the drawer holds:[1 2]The pairs are:[(1,2)]That makes {3}.", "1 2 -> 3"},
		{"no cue, after a diagram", "A sock is drawn so:[(_)]Take this drawer:[1 2]That makes {3}.", "1 2 -> 3"},
		{"no cue, and no answer", "A sock:[(_)]It has `2' sides. <em>How many are there?</em>", "nothing"},
		{"an unknown cue", "A sock:[(_)]Take the example below:[1 2]That makes {3}.", "1 2 -> 3"},
		{"a cue that seems to derive", "For example, the drawer would now hold:[1 2]That makes {3}.", "1 2 -> 3"},

		// Several examples.
		{"larger, later", "For example:[1]That is {1}.|This one has {2}:[2]Consider this larger example:[1 2 3]" +
			"Sorted:[3 2 1]This larger example makes {6}.", "1 2 3 -> 6"},
		{"larger, with no cue", "For example:[1 2]That is {3}. Here is a larger drawer:[1 2 3]That is {6}.", "1 2 3 -> 6"},
		{"later ones not highlighted", "For example:[a-b]That is {4}.|Here is a larger example:[a-b\nb-c]It has `9'.", "a-b -> 4"},
		{"a second, told in passing", "For example:[a=b]That is {2}.|For example, here is one that takes {6}:[a=b\nb=c]", "a=b\nb=c -> 6"},
		{"the whole format, last", "For example:[a: 1]With its socks, it might look like:[a: 1\n\nab]That is {2}.", "a: 1\n\nab -> 2"},
		{"one shown again", "For example, here is a ring:[o-o]With a cat in it:[o-C]Back to the example with the cat:[o-C]" +
			"Distances:[210]That is {2}.", "o-C -> 2"},

		// A sample before the real example.
		{"a sample line", "For example, one line might look like this:[a: 1]Here is an example list:[a: 1\nb: 2]That is {3}.", "a: 1\nb: 2 -> 3"},
		{"a sample with a result", "For example:[ab]That is {2}. The list is longer. For example:[ab\n\ncd]The sum is {4}.", "ab\n\ncd -> 4"},

		// Working that could pass for an input.
		{"a listing of results", "For example:[a-b\nb-c]Given all that, there are {2} ways through this example maze:[a,b\na,c]", "a-b\nb-c -> 2"},
		{"a plan in like characters", "For example:[Tap A: 3]Consider this plan:[Open A: 1]It gives {9}.", "Tap A: 3 -> 9"},
		{"a log with headings", "For example:[Tap A=3]For example, you might go so:[== Turn 1 ==\nTap A=2]It gives {9}.", "Tap A=3 -> 9"},

		// A highlight after the answer.
		{"a rule illustrated", "For example:[1 2]That makes {3}.|Odd socks count too. For example, a lone one scores {1}.", "1 2 -> 3"},
		{"the real input", "For example:[1 2]That makes {3}.|Your actual drawer has {500} socks.", "1 2 -> 3"},
		{"an illustration alone", "For example:[1 2]Add them. For example, these make {3}.", "1 2 -> 3"},
		{"the example, illustrated", "For example:[1 2]One is {1}. For example, the list above makes {3}.", "1 2 -> 3"},

		// Inline examples.
		{"inline", "For example, suppose you get this tape: `abcdabcd'|It stops at {4}.", "abcdabcd -> 4"},
		{"inline, with its answer", "For example, the tape `abcdabcd' stops at {4}.", "abcdabcd -> 4"},
		{"inline, then a list", "For example, take `abcdabcd'.|It stops at {4}.|More examples:<ul><li>`aabbaabb': {5}</ul>", "aabbaabb -> 5"},
		{"inline, then working", "For example, take `1 + 2 * 3'.|It goes as follows:[3 * 3]That is {9}.", "1 + 2 * 3 -> 9"},
	} {
		if got := best(examples(t, c.text), 1); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
