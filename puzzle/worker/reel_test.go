package worker

import (
	"strconv"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
)

func TestReelDropsEvenlyAndKeepsTheLast(t *testing.T) {
	for _, drawn := range []int{1, 2, maxFrames, maxFrames + 1, 12_346} {
		var r reel
		reused := make([]geom.Point, 1)
		for i := range drawn {
			reused[0].X = i
			r.add(puzzle.Frame{Path: reused})
		}
		frames, _ := r.frames()
		if len(frames) > maxFrames+1 || len(frames) < min(drawn, maxFrames/2) {
			t.Fatalf("kept %d frames of %d", len(frames), drawn)
		}
		for i, f := range frames {
			want := i << r.halvings
			if i == len(frames)-1 {
				want = drawn - 1
			}
			if f.Path[0].X != want || f.Number != want+1 {
				t.Fatalf("of %d frames, the one kept at %d is %d, want %d", drawn, i, f.Path[0].X, want)
			}
		}
	}
}

func TestReelBoundsItsBytes(t *testing.T) {
	var r reel
	background := strings.Repeat(".", 1<<20)
	for i := range 100 {
		r.add(puzzle.Frame{Grid: strconv.Itoa(i) + background})
	}
	frames, _ := r.frames()
	if n := len(frames); n > maxBytes>>20+1 || n < maxBytes>>21 {
		t.Errorf("kept %d frames of a mebibyte each", n)
	}
}

func TestReelKeepsEveryFrameOfAShortRange(t *testing.T) {
	r := reel{wanted: wire.Range{First: 8001, Last: 8000 + maxFrames}}
	for i := range 10_403 {
		r.add(puzzle.Frame{Caption: strconv.Itoa(i + 1)})
	}
	frames, drawn := r.frames()
	if len(frames) != maxFrames || drawn != 10_403 {
		t.Fatalf("kept %d frames of %d", len(frames), drawn)
	}
	for i, f := range frames {
		if f.Number != 8001+i || f.Caption != strconv.Itoa(f.Number) {
			t.Fatalf("at %d is %+v", i, f)
		}
	}
}
