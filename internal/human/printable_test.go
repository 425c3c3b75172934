package human_test

import (
	"go/parser"
	"go/token"
	"testing"

	"github.com/aoc/aoc/internal/human"
)

func TestTextAndLine(t *testing.T) {
	for _, c := range []struct{ name, in, text, line string }{
		{"layout", " a\tb\r\n  c\n", " a\tb\n  c\n", "a b c"},
		{"colour", "\x1b[31mred\x1b[0m", "[31mred[0m", "[31mred[0m"},
		{"window title", "\x1b]0;x\a\b\x00\x7f", "]0;x", "]0;x"},
		{"one-byte escape", "a\u009b2J\u0085", "a2J", "a2J"},
		{"invalid UTF-8", "a\x9bb", "a\uFFFDb", "a\uFFFDb"},
		{"direction", "a\u202eb\u2066c\u200f\u061c", "abc", "abc"},
		{"separators", "a\u2028b\u2029\uFEFF", "a b ", "a b"},
		{"scripts and joined emoji", "雪 é 👩\u200d💻", "雪 é 👩\u200d💻", "雪 é 👩\u200d💻"},
	} {
		if got := human.Text(c.in); got != c.text {
			t.Errorf("%s: Text(%q) = %q, want %q", c.name, c.in, got, c.text)
		}
		if got := human.Line(c.in); got != c.line {
			t.Errorf("%s: Line(%q) = %q, want %q", c.name, c.in, got, c.line)
		}
	}
}

func FuzzComment(f *testing.F) {
	for _, seed := range []string{"x\nvar a int", "*/ var a int /*", "*\x00/ var a int", "**// \uFEFF\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		s = human.Comment(s)
		src := "package p\n// A " + s + "\n/* A " + s + " */\n"
		file, err := parser.ParseFile(token.NewFileSet(), "", src, 0)
		if err != nil || len(file.Decls) > 0 {
			t.Errorf("%q leaves its comment: %v", s, err)
		}
	})
}
