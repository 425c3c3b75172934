package parse_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/parse"
)

func ExampleNested() {
	tree := parse.Must(parse.Nested("[7, [], [8, [-9]]]"))
	for _, item := range tree.Items {
		fmt.Println(item, item.IsList(), item.Number, len(item.Items))
	}
	// Output:
	// 7 false 7 0
	// [] true 0 0
	// [8,[-9]] true 0 2
}

func drawNested(t *rapid.T, depth int) string {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "kind") == 3 {
		return fmt.Sprint(rapid.IntRange(1, 9).Draw(t, "number"))
	}
	items := make([]string, rapid.IntRange(0, 4).Draw(t, "items"))
	for i := range items {
		items[i] = drawNested(t, depth-1)
	}
	return "[" + strings.Join(items, ",") + "]"
}

// Nested lists are JSON, so that package is the judge of a text and of each
// text that is one slip away from it.
func TestNestedAgreesWithJSON(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		whole := drawNested(t, 3)
		for at := range len(whole) + 1 {
			for _, slip := range []string{"", " ", "[", "]", ",", "-", "5"} {
				for _, text := range []string{whole[:at] + slip + whole[at:], whole[:at] + slip + whole[min(at+1, len(whole)):]} {
					tree, err := parse.Nested(text)
					if (err == nil) != json.Valid([]byte(text)) || err == nil && tree.String() != strings.ReplaceAll(text, " ", "") {
						t.Fatalf("%q gave %v, %v", text, tree, err)
					}
				}
			}
		}
	})
}

func TestNestedListsGrowApart(t *testing.T) {
	tree := parse.Must(parse.Nested("[[1],[],[2]]"))
	for i := range tree.Items {
		tree.Items[i].Items = append(tree.Items[i].Items, parse.Tree{Number: 9})
	}
	if got, want := tree.String(), "[[1,9],[9],[2,9]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNestedErrorsGiveThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"":        "1:1: want a number, got the end of the line",
		"[1,]":    "1:4: want a number, got ']'",
		"[[1] 2]": "1:6: want ',' or ']', got '2'",
		"[[1]":    "1:5: want ',' or ']', got the end of the line",
		"[1]]":    "1:4: want nothing more, got ']'",
	} {
		if _, err := parse.Nested(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
