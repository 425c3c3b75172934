package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
)

func TestPlain(t *testing.T) {
	for want, f := range map[string]wire.Frame{
		"**@|#O?": {Grid: "123\n#.\x1b\n", Cells: []geom.Point{{X: 1, Y: 1}, {X: 9, Y: 9}}, Path: []geom.Point{{}, {X: 2}}},
		"O|  O":   {Cells: []geom.Point{{X: -5, Y: -1}, {X: -3}}},
	} {
		if got := strings.Join(Plain(f), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

var escape = regexp.MustCompile("\x1b\\[[0-9;]*m")

func TestLinesFitTheScreen(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 60)
		row := strings.Repeat("7", size.Draw(t, "columns")) + "\n"
		f := wire.Frame{Grid: strings.Repeat(row, size.Draw(t, "rows")), Path: rapid.SliceOf(rapid.Make[geom.Point]()).Draw(t, "path")}
		if rapid.Bool().Draw(t, "no grid") {
			f.Grid = ""
		}
		s := Screen{Bounds([]wire.Frame{f}), size.Draw(t, "width"), size.Draw(t, "height"), Depth(rapid.IntRange(0, 2).Draw(t, "depth"))}
		lines := s.Lines(f)
		if len(lines) == 0 || len(lines) > s.Height {
			t.Fatalf("got %d lines", len(lines))
		}
		for _, line := range lines {
			text := escape.ReplaceAllString(line, "")
			if utf8.RuneCountInString(text) > s.Width || (text == line) != (s.Depth == NoColor) {
				t.Fatalf("got the line %q", line)
			}
		}
	})
}

func TestGIFEndsOnThePNG(t *testing.T) {
	path := []geom.Point{{}, {X: 1}, {X: 1}, {X: 1, Y: 1}, {X: 2, Y: 0}}
	var frames []wire.Frame
	for i := range path {
		frames = append(frames, wire.Frame{Grid: "19>\n#.a", Path: path[:i+1]})
	}
	var still, moving bytes.Buffer
	check(t, WritePNG(&still, frames[len(frames)-1]))
	kept, err := WriteGIF(&moving, frames, 10)
	if check(t, err); kept != len(frames) {
		t.Errorf("kept %d frames of %d", kept, len(frames))
	}
	want, err := png.Decode(&still)
	check(t, err)
	animation, err := gif.DecodeAll(&moving)
	check(t, err)
	got := image.NewPaletted(want.Bounds(), palette)
	for _, patch := range animation.Image {
		draw.Draw(got, patch.Rect, patch, patch.Rect.Min, draw.Src)
	}
	if !slices.Equal(animation.Delay, []int{10, 10, 10, 10, lastHold}) {
		t.Errorf("the delays are %v", animation.Delay)
	}
	if last, ok := want.(*image.Paletted); !ok || !bytes.Equal(got.Pix, last.Pix) || !bytes.Contains(got.Pix, []byte{inkPath}) {
		t.Error("the animation does not end on the last frame, with its path")
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestThinKeepsBothEnds(t *testing.T) {
	var frames []wire.Frame
	for _, r := range "abcdefg" {
		frames = append(frames, wire.Frame{Grid: string(r)})
	}
	if got := thin(frames, 3); got[0].Grid+got[1].Grid+got[2].Grid != "adg" {
		t.Errorf("got %v", got)
	}
}

// luminance is the relative luminance of WCAG 2.
func luminance(c color.Color) float64 {
	linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestPaletteReadsWithoutHue(t *testing.T) {
	if len(xterm) != len(palette) {
		t.Fatalf("%d terminal colours for %d inks", len(xterm), len(palette))
	}
	for i := inkHeat + 1; i < inkOther; i++ {
		if luminance(palette[i]) <= luminance(palette[i-1]) {
			t.Errorf("heat %d is no lighter than the one before", i-inkHeat)
		}
	}
	highlights := []ink{inkCell, inkPath, inkHead}
	for _, front := range highlights {
		for back := range ink(len(palette)) {
			contrast := (luminance(palette[front]) + 0.05) / (luminance(palette[back]) + 0.05)
			if !slices.Contains(highlights, back) && contrast < 2.5 {
				t.Errorf("ink %d on ink %d has a contrast of %.1f", front, back, contrast)
			}
		}
	}
}
