package prose_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"

	"github.com/aoc/aoc/internal/cli/view/prose"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/site/page"
	"github.com/aoc/aoc/internal/testkit/corpus"
)

const (
	address = "https://example.com/2031/day/3"
	socks   = `<h2>--- Day 3: Socks ---</h2><p>Sort the <a href="/2031/day/1">socks</a> into <em>two neat</em> piles:</p>` +
		"<pre><code>  a<em> * </em>b  \n\n\n\n```&lt;an extremely long line, never wrapped&gt;\n</code></pre>" +
		`<ul><li>雪雪雪雪 雪雪雪雪 雪雪雪雪 is <code><em>7</em></code>.<ul><li>Red&#27;[31m<br>Blue</ul><li><em><code>Green</code></em>!</ul>`
	block = "  a * b  \n\n\n\n```<an extremely long line, never wrapped>\n"
)

func parse(t *testing.T, html string) []page.Part {
	t.Helper()
	parts := make([]page.Part, 1)
	if err := parts[0].UnmarshalText([]byte("<article>" + html + "</article>")); err != nil {
		t.Skip("not a part: ", err)
	}
	return parts
}

func TestMarkdown(t *testing.T) {
	got, err := prose.Markdown(parse(t, socks), address)
	for _, want := range []string{
		"## --- Day 3: Socks ---\n\nSort the [socks](https://example.com/2031/day/1) into *two neat* piles:\n\n````\n" + block + "````\n",
		"- 雪雪雪雪 雪雪雪雪 雪雪雪雪 is *`7`*.\n",
		"- *`Green`*!\n",
	} {
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("got %q, %v; want it to hold %q", got, err, want)
		}
	}
}

func TestWrapWithoutColor(t *testing.T) {
	want := "--- Day 3: Socks ---\n\nSort the socks into *two\nneat* piles:\n\n" + block + "\n" +
		"  - 雪雪雪雪 雪雪雪雪\n    雪雪雪雪 is *`7`*.\n      - Red[31m\n        Blue\n  - *`Green`*!\n"
	if got := prose.Wrap(parse(t, socks), 24, nil); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWrapPaintsWithinLinesAndAtNoWidth(t *testing.T) {
	paint := func(style page.Style, text string) string {
		if style.Has(page.Emphasis) {
			return fmt.Sprintf("<<<%s>>>", text)
		}
		return text
	}
	got := prose.Wrap(parse(t, "<p>aa <em>bb cc dd</em>, ee</p><pre>x<em>y\nz</em></pre>"), 8, paint)
	if want := "aa <<<bb cc>>>\n<<<dd>>>, ee\n\nx<<<y>>>\n<<<z>>>\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSavedPuzzles(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(corpus.Dir(t), "site-pages", "puzzles*", "*.html"))
	if len(paths) == 0 {
		t.Fatal("no saved puzzles")
	}
	for _, path := range paths {
		body, _ := os.ReadFile(path)
		p, err := page.ParsePuzzle(body)
		if err != nil {
			t.Fatal(path, err)
		}
		markdown, err := prose.Markdown(p.Parts, address)
		if err != nil {
			t.Fatal(path, err)
		}
		wrapped := prose.Wrap(p.Parts, 80, func(_ page.Style, text string) string { return text })
		for _, part := range p.Parts {
			for _, b := range part.Blocks {
				checkBlock(t, path, b, markdown, wrapped)
			}
		}
	}
}

func checkBlock(t *testing.T, name string, b page.Block, markdown, wrapped string) {
	t.Helper()
	if !b.Pre {
		if !strings.Contains(human.Line(wrapped), human.Line(b.Text())) {
			t.Errorf("%s: the wrapped text lacks %q", name, b.Text())
		}
		for line := range strings.Lines(prose.Wrap([]page.Part{{Blocks: []page.Block{b}}}, 80, nil)) {
			if runewidth.StringWidth(line) > 80 && len(strings.Fields(line)) > 2 {
				t.Errorf("%s: %q is too wide", name, line)
			}
		}
		return
	}
	code := "\n" + strings.TrimSuffix(b.Text(), "\n") + "\n"
	fenced := strings.ReplaceAll("```"+code+"```", "\n", "\n"+strings.Repeat("  ", b.Depth))
	if !strings.Contains(markdown, fenced) || !strings.Contains(wrapped, code) {
		t.Errorf("%s: this block is not exact:%s", name, code)
	}
}

func FuzzProse(f *testing.F) {
	f.Add(socks)
	f.Add(`<ol><li><pre>a</pre><p>b</ol><a href="%1b&amp;#27;">&amp;#27;</a>`)
	f.Fuzz(func(t *testing.T, html string) {
		parts := parse(t, html)
		markdown, _ := prose.Markdown(parts, address)
		if text := markdown + prose.Wrap(parts, 5, nil); text != human.Text(text) {
			t.Errorf("%q is not safe to print", text)
		}
	})
}
