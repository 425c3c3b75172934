package parse

import (
	"strconv"
	"strings"
)

// A Tree is a number or a list of trees. The zero Tree is the number 0.
type Tree struct {
	Number int    // 0 for a list
	Items  []Tree // nil for a number, and never for a list
}

// IsList reports whether t is a list, which may be empty.
func (t Tree) IsList() bool { return t.Items != nil }

// String returns t as [Nested] reads it, without spaces.
func (t Tree) String() string { return string(t.appendTo(nil)) }

func (t Tree) appendTo(text []byte) []byte {
	if !t.IsList() {
		return strconv.AppendInt(text, int64(t.Number), 10)
	}
	text = append(text, '[')
	for i, item := range t.Items {
		if i > 0 {
			text = append(text, ',')
		}
		text = item.appendTo(text)
	}
	return append(text, ']')
}

// Nested reads a number, or a list in square brackets whose items are numbers
// and lists in turn, such as [1,[],[2,-3]]. White space between them is ignored.
func Nested(text string) (Tree, error) {
	// One allocation holds every tree. Those of the lists that are still open
	// are stacked at its front, and move to its back when their list closes.
	trees := make([]Tree, 1+strings.Count(text, ",")+strings.Count(text, "["))
	top, back := 0, len(trees)
	first := 0 // of the open list's items; the tree before it keeps the outer first
	for at := skipSpace(text, 0); ; at = skipSpace(text, at+1) {
		if at < len(text) && text[at] == '[' {
			trees[top].Number = first
			top++
			first = top
			continue
		}
		if n, end, ok := plainAt(text, at); ok {
			trees[top] = Tree{Number: n}
			top, at = top+1, skipSpace(text, end)
		} else if empty := first > 0 && top == first && at < len(text) && text[at] == ']'; !empty {
			n, end, err := signedAt(text, at, strconv.IntSize)
			if err != nil {
				return Tree{}, err
			}
			trees[top] = Tree{Number: int(n)}
			top, at = top+1, skipSpace(text, end)
		}
		for ; first > 0 && at < len(text) && text[at] == ']'; at = skipSpace(text, at+1) {
			items := trees[back-(top-first) : back : back]
			back -= copy(items, trees[first:top])
			top, first = first, trees[first-1].Number
			trees[top-1] = Tree{Items: items}
		}
		switch {
		case first == 0 && at == len(text):
			return trees[0], nil
		case first == 0:
			return Tree{}, want("nothing more", text, at)
		case at == len(text) || text[at] != ',':
			return Tree{}, want("',' or ']'", text, at)
		}
	}
}
