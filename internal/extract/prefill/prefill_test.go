package prefill_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/extract"
	"github.com/aoc/aoc/internal/extract/prefill"
	"github.com/aoc/aoc/internal/shipped/example"
)

const scaffold = "# A note.\npart1=\npart2=\n"

// socks returns a guess whose part 2 is for candidate best2.
func socks(best2 int) extract.Guess {
	return extract.Guess{Best: [2]int{0, best2}, Candidates: []extract.Candidate{
		{Part: 1, Input: " a", Answers: [2]string{"1", "2"}},
		{Part: 1, Input: "b", Answers: [2]string{"3", "4"}},
		{Part: 2, Input: "c", Answers: [2]string{"", "2"}},
		{Part: 2, Input: "d", Answers: [2]string{"", "6"}},
	}}
}

type day struct {
	*testing.T
	dir string
}

func newDay(t *testing.T) day {
	d := day{t, t.TempDir()}
	d.write("1.txt", "")
	d.write("1.want", scaffold)
	return d
}

func (d day) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d day) write(name, text string) {
	d.check(os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o644))
}

func (d day) files() map[string]string {
	entries, err := os.ReadDir(d.dir)
	d.check(err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(d.dir, entry.Name()))
		d.check(err)
		files[entry.Name()] = string(data)
	}
	return files
}

func (d day) fill(g extract.Guess, parts ...int) []prefill.Change {
	changes, err := prefill.Fill(d.dir, g, parts...)
	d.check(err)
	return changes
}

func (d day) take(candidate int) {
	_, err := prefill.Take(d.dir, socks(0).Candidates[candidate])
	d.check(err)
}

// expect compares the examples, each as "name:input:part1:part2".
func (d day) expect(want ...string) {
	d.Helper()
	examples, err := example.Load(os.DirFS(d.dir), ".")
	d.check(err)
	var got []string
	for _, e := range examples {
		d.check(e.Err)
		got = append(got, strings.Join([]string{e.Name, e.Text, e.Answers[0], e.Answers[1]}, ":"))
	}
	if !slices.Equal(got, want) {
		d.Errorf("got %q, want %q", got, want)
	}
}

func TestPart2JoinsPart1(t *testing.T) {
	d := newDay(t)
	wanted := prefill.Wanted(d.dir)
	if d.fill(socks(-1), 1, 2); !wanted || prefill.Wanted(d.dir) {
		t.Errorf("Wanted is %v before and %v after", wanted, prefill.Wanted(d.dir))
	}
	d.expect("1: a:1:")
	changes := d.fill(socks(0), 1, 2)
	d.expect("1: a:1:2")
	if want := []prefill.Change{{Part: 2, Answer: "2", Example: "1", Written: true}}; !slices.Equal(changes, want) {
		t.Errorf("got %+v, want %+v", changes, want)
	}
	if text := d.files()["1.want"]; strings.Count(text, "# A note.") != 1 || strings.Count(text, "Guessed") != 1 {
		t.Errorf("1.want is %q", text)
	}
}

func TestPart2BringsItsOwnExampleOnce(t *testing.T) {
	d := newDay(t)
	d.fill(socks(3), 1, 2)
	if changes := d.fill(socks(3), 1, 2); len(changes) > 0 {
		t.Errorf("the second time gave %+v", changes)
	}
	d.expect("1: a:1:", "2:d::6")
}

func TestMissingFolder(t *testing.T) {
	d := day{t, filepath.Join(t.TempDir(), "examples")}
	d.fill(socks(0), 1, 2)
	d.expect("1: a:1:2")
}

func TestPastedExampleGetsItsAnswer(t *testing.T) {
	d := newDay(t)
	d.write("1.txt", " a\r\n")
	d.fill(socks(0), 1)
	d.expect("1: a:1:")
	if got := d.files()["1.txt"]; got != " a\r\n" {
		t.Errorf("1.txt became %q", got)
	}
}

func TestEditsAreLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		guessed             bool
		file, before, after string
	}{
		"own input":         {false, "1.txt", "", "mine"},
		"own answer":        {false, "1.want", "part1=", "part1=7"},
		"own parameter":     {false, "1.want", "part1=", "steps=7"},
		"unreadable":        {false, "1.want", "part1=", "what"},
		"edited input":      {true, "1.txt", "a", "aa"},
		"emptied input":     {true, "1.txt", " a", ""},
		"corrected answer":  {true, "1.want", "part1=1", "part1=7"},
		"struck-out answer": {true, "1.want", "part1=1", "part1="},
		"added comment":     {true, "1.want", "part2=", "part2=\n# mine"},
		"removed stamp":     {true, "1.want", "# Guessed", "# Checked"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDay(t)
			if c.guessed {
				d.fill(socks(0), 1)
			}
			d.write(c.file, strings.Replace(d.files()[c.file], c.before, c.after, 1))
			before := d.files()
			changes := d.fill(socks(0), 1, 2)
			if !maps.Equal(d.files(), before) || !slices.Contains(changes, prefill.Change{Part: 2, Answer: "2", Example: "1"}) {
				t.Errorf("%q became %q, with %+v", before, d.files(), changes)
			}
			d.take(1)
			if after := d.files(); after["1.txt"] != before["1.txt"] || after["1.want"] != before["1.want"] || after["2.txt"] != "b\n" {
				t.Errorf("taking a block turned %q into %q", before, after)
			}
		})
	}
}

func TestTakeReplacesTheGuess(t *testing.T) {
	d := newDay(t)
	d.fill(socks(0), 1, 2)
	d.take(2)
	d.expect("1: a:1:", "2:c::2")
	d.take(3)
	d.take(1)
	d.expect("1:b:3:4", "2:d::6")
}

func TestPart2FollowsTheTakenBlock(t *testing.T) {
	d := newDay(t)
	_, err := prefill.Take(d.dir, extract.Candidate{Part: 1, Input: "b", Answers: [2]string{"3"}})
	d.check(err)
	d.fill(socks(0), 1, 2)
	d.expect("1:b:3:4")
}

func TestTakeKeepsCorrectedAnswers(t *testing.T) {
	d := newDay(t)
	d.write("1.txt", "b\n")
	d.write("1.want", "part1=7\n")
	if _, err := prefill.Take(d.dir, socks(0).Candidates[1]); err == nil {
		t.Error("no error")
	}
	d.expect("1:b:7:")
}

func TestStoredStampIsRecognized(t *testing.T) {
	d := day{t, t.TempDir()}
	d.check(os.CopyFS(d.dir, os.DirFS("testdata/v1")))
	d.write("1.want", strings.ReplaceAll(d.files()["1.want"], "\n", "\r\n")) // as git may check it out
	d.fill(socks(0), 2)
	d.expect("1: a:1:2")
}
