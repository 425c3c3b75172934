package page_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/site/page"
)

const (
	part1 = `<article class="day-desc"><h2>--- Day 3: Socks &amp; Boxes ---</h2>` +
		`<p>Your puzzle answer was <code>eaten</code>.</p></article>`
	part2   = `<article class=day-desc><h2 id=part2>--- Part Two ---</h2><p>Now pair them.</article>`
	answer1 = `<p>Your puzzle answer was <code>-1,2=a</code>.</p>`
	answer2 = `<p>Your puzzle answer was <code>77</code>.</p>`
	button  = `<form><input type="hidden" name="level" value="2"/><input type="hidden" name="answer" value="0"/></form>`
	done    = `<p class="day-success">Both parts of this puzzle are complete!</p>`
)

func form(level int) string {
	return fmt.Sprintf(`<form><input type="hidden" name="level" value="%d"/><input type="text" name="answer"/></form>`, level)
}

func day(header, main string) []byte { return document("Day 3 - Advent of Code 2031", header, main) }

func TestPuzzleProgress(t *testing.T) {
	one, both := [2]string{"-1,2=a"}, [2]string{"-1,2=a", "77"}
	for _, c := range []struct {
		name, header, main string
		parts              int
		want               page.Puzzle
	}{
		{"guest", guestHeader, part1, 1, page.Puzzle{LoggedOut: true}},
		{"no header", "", part1, 1, page.Puzzle{}},
		{"unsolved", userHeader, part1 + form(1), 1, page.Puzzle{}},
		{"half", userHeader, part1 + answer1 + part2 + form(2), 2, page.Puzzle{Stars: 1, Answers: one}},
		{"solved", userHeader, part1 + answer1 + part2 + answer2 + done, 2, page.Puzzle{Stars: 2, Answers: both}},
		{"last day, stars missing", userHeader, part1 + answer1 + part2, 2, page.Puzzle{Stars: 1, Answers: one}},
		{"last day, ready", userHeader, part1 + answer1 + part2 + button, 2, page.Puzzle{Stars: 1, Answers: one}},
		{"last day, done", userHeader, part1 + answer1 + part2 + button + done, 2, page.Puzzle{Stars: 2, Answers: one}},
	} {
		got, err := page.ParsePuzzle(day(c.header, c.main))
		if err != nil || len(got.Parts) != c.parts {
			t.Errorf("%s: %d parts, error %v", c.name, len(got.Parts), err)
		}
		c.want.Title, got.Parts = "Socks & Boxes", nil
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s:\n got %+v\nwant %+v", c.name, got, c.want)
		}
	}
}

func TestMalformedPuzzles(t *testing.T) {
	for body, want := range map[string]string{
		"":                                     "no puzzle",
		"404 Not Found":                        "no puzzle",
		string(reply("Hello")):                 "no puzzle",
		`<article class="day-desc"></article>`: "no puzzle",
		part1 + part2[:50]:                     "ends in the middle",
		part1 + part2 + part2:                  "more than two",
		strings.Repeat("<div>", 5000) + part1:  "malformed",
	} {
		if _, err := page.ParsePuzzle([]byte(body)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want an error with %q", body, err, want)
		}
	}
}

func TestTitleStaysInAComment(t *testing.T) {
	p, err := page.ParsePuzzle(day("", "<article class=day-desc><h2>--- Day 3: A*/\nfunc&#10;f()&#27;[2J\u202e ---</h2></article>"))
	if want := "A* / func f()[2J"; err != nil || p.Title != want {
		t.Errorf("got %q, %v; want %q", p.Title, err, want)
	}
}

func TestBlocks(t *testing.T) {
	var part page.Part
	err := part.UnmarshalText([]byte(`<article><h2>Hats</h2>
		<p>Take  <em class="star">one</em>
		<code>a  <em>b</em></codE> <br> <a href="/">c</a> </p><style>p {}</style>
		<ol><li><p>d</p><ul><li>e</ul><li>f</ol><pre><code>  <1, -2>` + "\r\n\n&lt;\t\n</code></pre></article>"))
	want := []page.Block{
		{Spans: []page.Span{{"Hats", page.Heading}}},
		{Spans: []page.Span{
			{"Take ", 0}, {"one", page.Emphasis | page.Star}, {" ", 0},
			{"a  ", page.Code}, {"b", page.Code | page.Emphasis}, {"\n", 0}, {"c", page.Link},
		}},
		{Spans: []page.Span{{"d", 0}}, Depth: 1, Marker: "1."},
		{Spans: []page.Span{{"e", 0}}, Depth: 2, Marker: "-"},
		{Spans: []page.Span{{"f", 0}}, Depth: 1, Marker: "2."},
		{Spans: []page.Span{{"  <1, -2>\n\n<\t\n", page.Code}}, Pre: true},
	}
	if err != nil || !reflect.DeepEqual(part.Blocks, want) {
		t.Errorf("error %v\n got %+v\nwant %+v", err, part.Blocks, want)
	}
}

func TestSavedPuzzles(t *testing.T) {
	answers := regexp.MustCompile(`Your puzzle answer was <code>([^<]*)</code>`)
	for name, body := range saved(t, "puzzles*/*.html") {
		p, err := page.ParsePuzzle(body)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		fields := strings.Split(name, ".") // date, progress, source
		want := p
		want.Answers = [2]string{}
		for i, m := range answers.FindAllSubmatch(body, -1) {
			want.Answers[i] = string(m[1])
		}
		want.Stars = map[string]int{"half": 1, "twoarticles": 1, "both": 2}[fields[1]]
		want.LoggedOut = false
		day := strings.TrimPrefix(fields[0][len("2015-"):], "0")
		heading := fmt.Sprintf("--- Day %s: %s ---", day, p.Title)
		if !reflect.DeepEqual(p, want) || len(p.Parts) != min(want.Stars+1, 2) ||
			p.Parts[0].Blocks[0].Text() != heading {
			p.Parts, want.Parts = nil, nil
			t.Errorf("%s:\n got %+v\nwant %+v", name, p, want)
		}
		var back []page.Part
		data, _ := json.Marshal(p.Parts)
		if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, p.Parts) {
			t.Errorf("%s: the parts change when stored: %v", name, err)
		}
	}
}

func FuzzParsePuzzle(f *testing.F) {
	f.Add(day(userHeader, part1+answer1+part2+answer2+button+done))
	f.Add(day(guestHeader, `<article class=day-desc><h2>*/&#27;</h2><ul><li><pre>a<br></pre></ul><td>b</article>`+form(1)))
	f.Fuzz(func(t *testing.T, body []byte) {
		p, err := page.ParsePuzzle(body)
		if err != nil {
			return
		}
		if len(p.Parts) < 1 || len(p.Parts) > 2 || strings.Contains(p.Title, "*/") ||
			strings.Contains(p.Title+p.Answers[0]+p.Answers[1], "\n") {
			t.Errorf("got %+v", p)
		}
		checkPrintable(t, p.Title+p.Answers[0]+p.Answers[1])
		for _, part := range p.Parts {
			checkPrintable(t, part.HTML)
			for _, block := range part.Blocks {
				checkPrintable(t, block.Text())
			}
		}
	})
}
