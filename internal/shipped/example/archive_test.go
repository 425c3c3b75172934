package example

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func load(t *testing.T, files map[string]string) []Example {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys["e/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	examples, err := Load(fsys, "e")
	if err != nil {
		t.Fatal(err)
	}
	return examples
}

func TestArchive(t *testing.T) {
	const clean = "a comment\n-- part1=3 --\n 11\n\n-- --\n\n-- part2 = a b  word=x=y part2.n=2e3 # why --  \n12\n-- part1= part2=1 --\n"
	want := []string{
		`1 e/1.txt "x" {[ ] [map[] map[]]} <nil>`,
		`s/1 e/s.txtar:2 " 11\n\n-- --" {[3 ] [map[] map[]]} <nil>`,
		`s/2 e/s.txtar:7 "12" {[ a b] [map[word:x=y] map[n:2e3 word:x=y]]} <nil>`,
		`s/3 e/s.txtar:9 "" {[ 1] [map[] map[]]} <nil>`,
	}
	for _, text := range []string{clean, "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), strings.TrimSpace(clean)} {
		var got []string
		for _, e := range load(t, map[string]string{"s.txtar": text, "1.txt": "x"}) {
			got = append(got, fmt.Sprintf("%s %s %q %v %v", e.Name, e.Place(), e.Text, e.Want, e.Err))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gives\n%s", text, strings.Join(got, "\n"))
		}
	}
}

func TestArchiveRefuses(t *testing.T) {
	for second, want := range map[string]string{
		"-- one.txt --":         "e/s.txtar:3: want key=value",
		"-- part3=1 --":         `e/s.txtar:3: unknown key "part3"`,
		"-- part1=1 part1=2 --": "e/s.txtar:3: part1 is already set",
		"--part1=1--":           "e/s.txtar:3: want a marker",
		"-- part1=1":            "e/s.txtar:3: want a marker",
		" -- steps=1 --":        "e/s.txtar:3: want a marker",
		"— part2=1 —":           "e/s.txtar:3: want a marker",
		"\xff":                  "e/s.txtar: not text",
	} {
		examples := load(t, map[string]string{"s.txtar": "-- part1=1 --\nx\n" + second + "\ny\n"})
		if err := examples[len(examples)-1].Err; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", second, err, want)
		}
	}
	got := load(t, map[string]string{"a.txtar": "no marker", "b.txtar": "\n"})
	if len(got) != 2 || !strings.Contains(fmt.Sprint(got[0].Err), "start each with a marker") || !got[1].Blank() {
		t.Errorf("got %+v", got)
	}
}

func TestSelect(t *testing.T) {
	const two = "-- part1=1 --\na\n-- part1=2 --\nb\n"
	examples := load(t, map[string]string{"1.txt": "x", "1.txtar": two, "s.txtar": two})
	for name, want := range map[string]string{
		"1": "1", "1.txt": "1", "1.txtar": "1/1 1/2", "s": "s/1 s/2", "s/2": "s/2",
		"s/3": "there is no example called s/3; the day has 1, 1/1, 1/2, s/1, s/2",
	} {
		var got []string
		selected, err := Select(examples, name)
		for _, e := range selected {
			got = append(got, e.Name)
		}
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", name, got, want)
		}
	}
}

func TestRelocate(t *testing.T) {
	for message, want := range map[string]string{
		"s.txtar:2:5: bad":                "s.txtar:12:5: bad",
		"a.go:7: panic: s.txtar:1:1: bad": "a.go:7: panic: s.txtar:11:1: bad",
		"s.txtar: 3: bad":                 "s.txtar:10: 3: bad",
	} {
		if got := Relocate(message, "s.txtar", 10); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
