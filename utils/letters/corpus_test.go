package letters_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/testkit/corpus"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/letters"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func TestRealPictures(t *testing.T) {
	painters := map[string]struct {
		paint func(text string) *grid.Grid[bool]
		part  int
	}{
		"2016/day08/letters1.txt": {swipeCard, 2},
		"2018/day10/letters1.txt": {alignStars, 1},
		"2019/day08/letters1.txt": {stackLayers, 2},
		"2021/day13/letters1.txt": {foldPaper, 2},
		"2022/day10/letters1.txt": {raceBeam, 2},
	}
	for _, c := range corpus.Cases(t) {
		if painter, ok := painters[c.Name]; ok {
			picture := painter.paint(c.Text).String()
			if got, err := letters.Read(picture); got != c.Answers[painter.part-1] || err != nil {
				t.Errorf("%s: got %q (%v), want %s from\n%s", c.Name, got, err, c.Answers[painter.part-1], picture)
			}
			delete(painters, c.Name)
		}
	}
	for name := range painters {
		t.Errorf("%s is not in the corpus", name)
	}
}

func swipeCard(text string) *grid.Grid[bool] {
	screen := grid.New[bool](50, 6)
	shift := func(row []bool, by int) {
		cut := num.Mod(-by, len(row))
		copy(row, slices.Concat(row[cut:], row[:cut]))
	}
	for line := range strings.Lines(text) {
		switch n := parse.Must(parse.Ints(line)); {
		case strings.HasPrefix(line, "rect"):
			for i := range n[0] * n[1] {
				screen.Set(geom.Pt(i%n[0], i/n[0]), true)
			}
		case strings.Contains(line, "row"):
			shift(screen.Row(n[0]), n[1])
		default:
			screen = grid.Transpose(screen)
			shift(screen.Row(n[0]), n[1])
			screen = grid.Transpose(screen)
		}
	}
	return screen
}

func alignStars(text string) *grid.Grid[bool] {
	stars := parse.Must(parse.Lines(text, parse.Ints))
	sky := make([]geom.Point, len(stars))
	for second := range 100_000 {
		for i, n := range stars {
			sky[i] = geom.Pt(n[0]+second*n[2], n[1]+second*n[3])
		}
		if _, size := geom.Bounds(sky); size.Y <= 10 {
			return grid.Plot(sky)
		}
	}
	return grid.Plot(nil)
}

func stackLayers(text string) *grid.Grid[bool] {
	image := grid.New[bool](25, 6)
	for i, color := range slices.Backward(parse.Must(parse.Digits(text))) {
		if color != 2 {
			image.Cells()[i%image.Len()] = color == 1
		}
	}
	return image
}

func foldPaper(text string) *grid.Grid[bool] {
	var dots []geom.Point
	for line := range strings.Lines(text) {
		n := parse.Must(parse.Ints(line))
		if len(n) == 2 {
			dots = append(dots, geom.Pt(n[0], n[1]))
		}
		for i, dot := range dots {
			if strings.Contains(line, "x=") {
				dots[i].X = min(dot.X, 2*n[0]-dot.X)
			} else if strings.Contains(line, "y=") {
				dots[i].Y = min(dot.Y, 2*n[0]-dot.Y)
			}
		}
	}
	return grid.Plot(dots)
}

// Each word of the program takes one cycle, and each number ends an addition.
func raceBeam(text string) *grid.Grid[bool] {
	screen, sprite := grid.New[bool](40, 6), 1
	for cycle, word := range strings.Fields(text)[:screen.Len()] {
		screen.Cells()[cycle] = num.Abs(cycle%40-sprite) <= 1
		sprite += num.Sum(parse.Must(parse.Ints(word)))
	}
	return screen
}
