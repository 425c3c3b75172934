// Package shrink cuts a text down to a small one that still shows a fault.
package shrink

import (
	"context"
	"slices"
	"strings"
)

// Text removes blocks and lines from text for as long as what is left shows the
// fault, which text itself must. It returns the smallest that it found, and
// whether it finished: if so, no one block or line more can go.
func Text(ctx context.Context, text string, shows func(text string) bool) (smallest string, finished bool) {
	tried := map[string]bool{}
	fresh := func(candidate string) bool {
		if tried[candidate] || strings.TrimSpace(candidate) == "" || ctx.Err() != nil {
			return false
		}
		tried[candidate] = true
		return shows(candidate)
	}
	for before := ""; text != before && ctx.Err() == nil; {
		before = text
		text = thin(ctx, text, "\n\n", fresh)
		text = thin(ctx, text, "\n", fresh)
	}
	return text, ctx.Err() == nil
}

// thin removes runs of the pieces between separators: first halves of the text,
// then quarters, and so on down to single pieces.
func thin(ctx context.Context, text, separator string, shows func(string) bool) string {
	pieces := strings.Split(text, separator)
	for size := len(pieces); size > 1; {
		size = (min(size, len(pieces)) + 1) / 2
		// From the end, as a line more often needs those above it than those below.
		for end := len(pieces); end > 0 && ctx.Err() == nil; end -= size {
			if rest := slices.Concat(pieces[:max(0, end-size)], pieces[end:]); shows(strings.Join(rest, separator)) {
				pieces = rest
			}
		}
	}
	return strings.Join(pieces, separator)
}
