package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

func ExampleRotate() {
	g, _ := grid.Parse("abc\ndef")
	fmt.Println(grid.Rotate(g, 1))
	// Output:
	// da
	// eb
	// fc
}

func ExampleTranspose() {
	g, _ := grid.Parse("abc\ndef")
	fmt.Printf("the last column is %s\n", grid.Transpose(g).Row(2))
	// Output: the last column is cf
}

func ExampleTile() {
	g, _ := grid.ParseDigits("15")
	fmt.Println(grid.Tile(g, 3, 2, func(n int, tile geom.Point) int { return n + tile.X + tile.Y }))
	// Output:
	// 152637
	// 263748
}

func ExampleRegions() {
	g, _ := grid.Parse("aab\nbab")
	for plant, region := range grid.Regions(g) {
		fmt.Printf("%c %v\n", plant, region)
	}
	// Output:
	// a [0,0 1,0 1,1]
	// b [2,0 2,1]
	// b [0,1]
}

func ExampleParsePadded() {
	g, _ := grid.ParsePadded("  A\n#...#\n B")
	fmt.Printf("%q\n", g)
	// Output: "  A  \n#...#\n B   "
}

// drawNumbers draws a grid of numbers from 0 to most, which may have no cells.
func drawNumbers(t *rapid.T, most int) *grid.Grid[int] {
	g := grid.New[int](rapid.IntRange(0, 7).Draw(t, "width"), rapid.IntRange(0, 7).Draw(t, "height"))
	copy(g.Cells(), rapid.SliceOfN(rapid.IntRange(0, most), g.Len(), g.Len()).Draw(t, "cells"))
	return g
}

func TestTransformsCellByCell(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g := drawNumbers(t, 99)
		before := slices.Clone(g.Cells())
		w, h := g.Width(), g.Height()
		at := func(x, y int) int { return before[y*w+x] }
		check := func(name string, got *grid.Grid[int], width, height int, want func(x, y int) int) {
			if got.Size() != geom.Pt(width, height) {
				t.Fatalf("%s: got size %v, want %d,%d", name, got.Size(), width, height)
			}
			for p, cell := range got.All() {
				if cell != want(p.X, p.Y) {
					t.Fatalf("%s at %v: got %d, want %d", name, p, cell, want(p.X, p.Y))
				}
				got.Set(p, -1)
			}
			if !slices.Equal(g.Cells(), before) {
				t.Fatalf("%s shares cells with the original", name)
			}
		}
		check("Transpose", grid.Transpose(g), h, w, func(x, y int) int { return at(y, x) })
		check("FlipX", grid.FlipX(g), w, h, func(x, y int) int { return at(w-1-x, y) })
		check("FlipY", grid.FlipY(g), w, h, func(x, y int) int { return at(x, h-1-y) })

		full := 4 * rapid.IntRange(-2, 2).Draw(t, "full turns")
		check("Rotate 0", grid.Rotate(g, full), w, h, at)
		check("Rotate 1", grid.Rotate(g, full+1), h, w, func(x, y int) int { return at(y, h-1-x) })
		check("Rotate 2", grid.Rotate(g, full+2), w, h, func(x, y int) int { return at(w-1-x, h-1-y) })
		check("Rotate 3", grid.Rotate(g, full+3), h, w, func(x, y int) int { return at(w-1-y, x) })

		across, down := rapid.IntRange(0, 3).Draw(t, "across"), rapid.IntRange(0, 3).Draw(t, "down")
		check("Tile", grid.Tile(g, across, down, nil), w*across, h*down, func(x, y int) int { return at(x%w, y%h) })
		mark := func(n int, tile geom.Point) int { return n + 100*tile.X + 1000*tile.Y }
		check("changing Tile", grid.Tile(g, across, down, mark), w*across, h*down,
			func(x, y int) int { return at(x%w, y%h) + 100*(x/w) + 1000*(y/h) })

		corner := geom.Pt(rapid.IntRange(0, w).Draw(t, "left"), rapid.IntRange(0, h).Draw(t, "top"))
		size := geom.Pt(rapid.IntRange(0, w-corner.X).Draw(t, "columns"), rapid.IntRange(0, h-corner.Y).Draw(t, "rows"))
		check("Crop", grid.Crop(g, corner, size), size.X, size.Y, func(x, y int) int { return at(corner.X+x, corner.Y+y) })
	})
}

func TestCropDoesNotWrapToTheNextRow(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "3,0 is outside the 3x3 grid") {
			t.Errorf("got panic %q", got)
		}
	}()
	grid.Crop(grid.New[int](3, 3), geom.Pt(2, 0), geom.Pt(2, 1))
}

func TestRegionsAgreeWithRelabeling(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g := drawNumbers(t, 2)
		// Each cell's label sinks to the least index in its region.
		label := make([]int, g.Len())
		for i := range label {
			label[i] = i
		}
		for range label {
			for p, cell := range g.All() {
				for q := range g.Neighbors4(p) {
					if g.At(q) == cell {
						label[g.Index(p)] = min(label[g.Index(p)], label[g.Index(q)])
					}
				}
			}
		}
		got := slices.Repeat([]int{-1}, g.Len())
		cells, previous := 0, -1
		for value, region := range grid.Regions(g) {
			first, last := g.Index(region[0]), region[len(region)-1]
			if first <= previous || value != g.At(last) || len(grid.Region(g, last)) != len(region) {
				t.Fatalf("the region %v of %d is out of order or not the Region of its last point", region, value)
			}
			for _, p := range region {
				got[g.Index(p)] = first
			}
			cells, previous = cells+len(region), first
		}
		if !slices.Equal(got, label) || cells != g.Len() {
			t.Fatalf("got labels %v on %d cells, want %v", got, cells, label)
		}
		for range grid.Regions(g) {
			break
		}
	})
}

func TestParsePaddedRestoresTrailingSpaces(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.StringMatching(`[ #.]{0,12}[#A]`), 1, 6).Draw(t, "rows")
		for y := 1; y < len(rows)-1; y++ {
			if rapid.Bool().Draw(t, "blank") {
				rows[y] = ""
			}
		}
		width := len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) }))
		var text, want []string
		for _, row := range rows {
			text = append(text, row+rapid.StringMatching(` {0,9}\r?`).Draw(t, "end"))
			want = append(want, fmt.Sprintf("%-*s", width, row))
		}
		g, err := grid.ParsePadded(" \n" + strings.Join(text, "\n") + "\n\n ")
		if err != nil || g.String() != strings.Join(want, "\n") {
			t.Fatalf("got %q (%v), want %q", g, err, want)
		}
	})
}

func TestParsePaddedErrors(t *testing.T) {
	for text, want := range map[string]string{
		" \n":      "1:1: want a grid, got empty text",
		"#\n\n #é": "3:3: want a printable ASCII character, got 'é'",
		"#\n\t#":   `2:1: want a printable ASCII character, got '\t'`,
	} {
		if _, err := grid.ParsePadded(text); err == nil || err.Error() != want {
			t.Errorf("%q: got error %v, want %s", text, err, want)
		}
	}
}

func TestErrorfKeepsPaddingOnItsRow(t *testing.T) {
	g, err := grid.ParsePadded("#\n\n#####\n##")
	if err != nil {
		t.Fatal(err)
	}
	for p, want := range map[geom.Point]string{{X: 1}: "1:2: here", {X: 4}: "1:2: here", {X: 4, Y: 1}: "2:1: here", {X: 4, Y: 2}: "3:5: here", {X: 4, Y: 3}: "4:3: here"} {
		if got := g.Errorf(p, "here").Error(); got != want {
			t.Errorf("at %v: got %s, want %s", p, got, want)
		}
	}
}
