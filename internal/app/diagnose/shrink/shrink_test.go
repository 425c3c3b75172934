package shrink

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
)

func numbered(n int) []string {
	lines := make([]string, n)
	for i := range lines {
		lines[i] = fmt.Sprintf("<%d>", i)
	}
	return lines
}

func TestFindsTheLinesThatMatter(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		lines := numbered(rapid.IntRange(1, 300).Draw(t, "lines"))
		needed := rapid.SliceOfNDistinct(rapid.SampledFrom(lines), 1, min(3, len(lines)), rapid.ID).Draw(t, "needed")
		tries := 0
		got, finished := Text(t.Context(), strings.Join(lines, "\n"), func(text string) bool {
			tries++
			return !slices.ContainsFunc(needed, func(line string) bool { return !strings.Contains(text, line) })
		})
		want := slices.DeleteFunc(lines, func(line string) bool { return !slices.Contains(needed, line) })
		if got != strings.Join(want, "\n") || !finished || tries > 100 {
			t.Fatalf("got %q, %v, after %d tries", got, finished, tries)
		}
	})
}

func TestRemovesBlocksThatMustStayWhole(t *testing.T) {
	got, _ := Text(t.Context(), "a\nb\nc\n\nd\nX\nf\n\ng\nh\ni", func(text string) bool {
		broken := func(block string) bool { return len(block) != len("a\nb\nc") }
		return strings.Contains(text, "X") && !slices.ContainsFunc(strings.Split(text, "\n\n"), broken)
	})
	if got != "d\nX\nf" {
		t.Errorf("got %q", got)
	}
}

func TestKeepsWhatItHasWhenTimeRunsOut(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got, finished := Text(ctx, strings.Join(numbered(4), "\n"), func(string) bool { cancel(); return true })
	if got != "<0>\n<1>" || finished {
		t.Errorf("got %q, %v", got, finished)
	}
}
