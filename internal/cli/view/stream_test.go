package view

import "testing"

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"fits in twenty exact":             "fits in twenty exact",
		"it went wrong; do this about it":  "it went wrong;\ndo this about it",
		"one two three four five six\nend": "one two three four\nfive six\nend",
		"no a/very/long/path/that/goes/on": "no a/very/long/path/that/goes/on",
	} {
		if got := wrap(text, 20); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
