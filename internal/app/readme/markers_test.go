package readme

import (
	"strings"
	"testing"
)

func TestNothingOutsideTheMarkersChanges(t *testing.T) {
	const begin, end = beginMarker, endMarker
	const shown = "```md\n" + begin + "\n" + end + "\n```\n\n    " + begin + "\n\n- ~~~\n  " + end + "\n  ~~~\n\nUse `" + begin + "`.\n"
	const block = "\nnew\n\n"
	for name, c := range map[string]struct{ before, after string }{ // ^ is the block
		"no markers":       {"# Mine\n", "# Mine\n\n[\n^]\n"},
		"no final newline": {"# Mine", "# Mine\n\n[\n^]\n"},
		"blank lines":      {"# Mine\n\n\n", "# Mine\n\n\n[\n^]\n"},
		"markers":          {"a  \n[\nold\n]\nb\t", "a  \n[\n^]\nb\t"},
		"markers alone":    {"[\n]", "[\n^]"},
		"spaced markers":   {" <!--aoc:begin--> \n<!--  aoc:end  -->\n", " <!--aoc:begin--> \n^<!--  aoc:end  -->\n"},
		"only in code":     {shown, shown + "\n[\n^]\n"},
		"also in code":     {shown + "[\n]\n" + shown, shown + "[\n^]\n" + shown},
	} {
		expand := strings.NewReplacer("[", begin, "]", end, "^", block).Replace
		for _, form := range [][2]string{{"", "\n"}, {"\uFEFF", "\n"}, {"", "\r\n"}, {"\uFEFF", "\r\n"}} {
			if form[1] != "\n" && !strings.Contains(c.before, "\n") {
				continue
			}
			saved := func(text string) string { return form[0] + strings.ReplaceAll(expand(text), "\n", form[1]) }
			for _, page := range []string{saved(c.before), saved(c.after)} {
				if got, err := splice("", []byte(page), block); err != nil || string(got) != saved(c.after) {
					t.Errorf("%s: %q\nbecame %q (%v),\nwant %q", name, page, got, err, saved(c.after))
				}
			}
		}
	}
}
