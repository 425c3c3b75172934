package page_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/aoc/aoc/internal/testkit/corpus"
)

const (
	userHeader  = `<header><div class="user">Tester <span class="star-count">3*</span></div></header>`
	guestHeader = `<header><nav><a href="/2031/auth/login">[Log In]</a></nav></header>`
)

func document(title, header, main string) []byte {
	return []byte("<!DOCTYPE html><html><head><title>" + title + "</title><script>let a = 1</script></head><body>" +
		header + "<main>\n" + main + "\n</main></body></html>")
}

// saved returns the saved pages that match pattern, by base name.
func saved(t *testing.T, pattern string) map[string][]byte {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(corpus.Dir(t), "site-pages", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pages match %s: %v", pattern, err)
	}
	pages := map[string][]byte{}
	for _, path := range paths {
		if pages[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	return pages
}

func checkPrintable(t *testing.T, s string) {
	t.Helper()
	acts := func(r rune) bool { return r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
	if !utf8.ValidString(s) || strings.ContainsFunc(s, acts) {
		t.Errorf("%q is not safe to print", s)
	}
}
