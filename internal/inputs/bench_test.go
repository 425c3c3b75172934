package inputs

import (
	"path/filepath"
	"testing"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/example"
	"github.com/aoc/aoc/internal/store"
)

func TestSince(t *testing.T) {
	for _, c := range []struct {
		now, earlier Mark
		change       float64
		noise        bool
	}{
		{Mark{102, 0}, Mark{100, 0}, 0.02, true},
		{Mark{110, 1}, Mark{100, 1}, 0.10, false},
		{Mark{110, 6}, Mark{100, 6}, 0.10, true},
		{Mark{50, 4}, Mark{100, 4}, -0.5, false},
	} {
		if change, noise := c.now.Since(c.earlier); change != c.change || noise != c.noise {
			t.Errorf("%v since %v: got %v, %v", c.now, c.earlier, change, noise)
		}
	}
}

// version1 is a file as the first release wrote it, for the input "abc".
const version1 = `{
  "version": 1,
  "marks": {
    "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad part1 part2": {"median_ns": 2000, "spread_ns": 30}
  }
}`

func TestSwapComparesLikeWithLike(t *testing.T) {
	dir := t.TempDir()
	if err := store.WriteFile(filepath.Join(dir, "2023", "day17.bench.json"), []byte(version1)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		text  string
		parts []int
		want  Mark
	}{
		{"abd", []int{1, 2}, Mark{}}, {"abc", []int{1}, Mark{}}, {"abc", []int{1, 2}, Mark{2000, 30}}, {"abc", []int{1, 2}, Mark{5, 1}},
	} {
		day := Folder(dir).Day(calendar.Date{Year: 2023, Day: 17})
		if got, err := day.SwapMark(c.text, "", c.parts, example.Want{}, Mark{5, 1}); got != c.want || err != nil {
			t.Errorf("%s %v: got %v, %v; want %v", c.text, c.parts, got, err, c.want)
		}
	}
}
