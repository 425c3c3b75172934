package prose

import (
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/aoc/aoc/internal/site/page"
)

// A Painter returns text, which has no newline, in the colours of a style.
type Painter func(style page.Style, text string) string

// Wrap returns the parts in lines of at most width columns, but for longer
// words and for code blocks, which are exact so that they can be copied. With
// a nil paint, code is set in `backticks` and emphasis in *stars*.
func Wrap(parts []page.Part, width int, paint Painter) string {
	marks := paint == nil
	if marks {
		paint = func(_ page.Style, text string) string { return text }
	}
	w := writer{width: width, paint: paint}
	var last page.Block
	for _, part := range parts {
		for _, block := range part.Blocks {
			nextItem := block.Marker != "" && last.Depth > 0 && !last.Pre
			if w.out.Len() > 0 && !nextItem {
				w.out.WriteByte('\n')
			}
			if last = block; block.Pre {
				w.code(block)
				continue
			}
			if marks {
				block.Spans = marked(marked(block.Spans, page.Code, "`"), page.Emphasis, "*")
			}
			w.paragraph(block)
		}
	}
	return w.out.String()
}

// marked puts mark around each run of spans that have the style.
func marked(spans []page.Span, style page.Style, mark string) []page.Span {
	out := make([]page.Span, len(spans))
	for i, span := range spans {
		if span.Style.Has(style) && (i == 0 || !spans[i-1].Style.Has(style)) {
			span.Text = mark + span.Text
		}
		if span.Style.Has(style) && (i == len(spans)-1 || !spans[i+1].Style.Has(style)) {
			span.Text += mark
		}
		out[i] = span
	}
	return out
}

type writer struct {
	out   strings.Builder
	width int
	paint Painter
}

func (w *writer) code(block page.Block) {
	for _, span := range block.Spans {
		for line := range strings.Lines(span.Text) {
			text := strings.TrimSuffix(line, "\n")
			w.spans([]page.Span{{Text: text, Style: span.Style}})
			w.out.WriteString(line[len(text):])
		}
	}
	if !strings.HasSuffix(block.Text(), "\n") {
		w.out.WriteByte('\n')
	}
}

func (w *writer) paragraph(block page.Block) {
	indent := strings.Repeat("    ", block.Depth)
	margin := indent
	if block.Marker != "" {
		margin = runewidth.FillLeft(block.Marker+" ", len(indent))
	}
	for _, line := range fill(words(block.Spans), w.width-len(margin)) {
		w.out.WriteString(margin)
		w.spans(line)
		w.out.WriteByte('\n')
		margin = strings.Repeat(" ", len(margin))
	}
}

// spans paints each run of one style in one piece.
func (w *writer) spans(spans []page.Span) {
	run := ""
	for i, span := range spans {
		run += span.Text
		if run != "" && (i == len(spans)-1 || spans[i+1].Style != span.Style) {
			w.out.WriteString(w.paint(span.Style, run))
			run = ""
		}
	}
}

// A word is text that is not broken across lines.
type word struct {
	gap   page.Span // the space or newline before it
	spans []page.Span
	width int
}

func words(spans []page.Span) []word {
	all := []word{{}}
	for _, span := range spans {
		for rest := span.Text; rest != ""; {
			end := strings.IndexAny(rest, " \n")
			if end == 0 {
				all, rest = append(all, word{gap: page.Span{Text: rest[:1], Style: span.Style}}), rest[1:]
				continue
			}
			if end < 0 {
				end = len(rest)
			}
			last := &all[len(all)-1]
			last.spans = append(last.spans, page.Span{Text: rest[:end], Style: span.Style})
			last.width += runewidth.StringWidth(rest[:end])
			rest = rest[end:]
		}
	}
	return all
}

// fill puts as many words on each line as fit.
func fill(words []word, width int) [][]page.Span {
	var lines [][]page.Span
	used := 0
	for i, word := range words {
		if i == 0 || word.gap.Text == "\n" || used+1+word.width > width {
			lines, used = append(lines, word.spans), word.width
			continue
		}
		last := len(lines) - 1
		lines[last] = append(append(lines[last], word.gap), word.spans...)
		used += 1 + word.width
	}
	return lines
}
