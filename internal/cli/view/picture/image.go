package picture

import (
	"image"
	"image/gif"
	"image/png"
	"io"

	"github.com/aoc/aoc/internal/shipped/wire"
)

const (
	idealSide   = 1000 // pixels, which small grids are enlarged towards
	largestSide = 2000
	largestTile = 40

	// gifPixels bounds an animation, which the encoder needs whole.
	gifPixels = 120 << 20
	// lastHold is how long a GIF rests on its last frame, in hundredths of a second.
	lastHold = 250
)

// WritePNG writes one frame.
func WritePNG(w io.Writer, f wire.Frame) error {
	return png.Encode(w, paint(fit(Bounds([]wire.Frame{f}), largestSide, largestSide).scene(f)))
}

// WriteGIF writes an animation of one frame or more, and returns how many it has.
// Where they would be too many, it drops frames evenly, but never the last.
func WriteGIF(w io.Writer, frames []wire.Frame, fps int) (kept int, err error) {
	v := fit(Bounds(frames), largestSide, largestSide)
	size := v.tileSize()
	frames = thin(frames, gifPixels/((v.width*size+2*border)*(v.height*size+2*border)))
	var animation gif.GIF
	var previous *image.Paletted
	for _, f := range frames {
		whole := paint(v.scene(f))
		animation.Image = append(animation.Image, changes(previous, whole))
		animation.Delay = append(animation.Delay, max((100+fps/2)/fps, 2)) // browsers slow down anything shorter
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		previous = whole
	}
	animation.Delay[len(frames)-1] = lastHold
	animation.Config = image.Config{ColorModel: palette, Width: previous.Rect.Dx(), Height: previous.Rect.Dy()}
	return len(frames), gif.EncodeAll(w, &animation)
}

// thin returns at most limit evenly spaced frames, with the first and the last.
func thin(frames []wire.Frame, limit int) []wire.Frame {
	if len(frames) <= limit {
		return frames
	}
	kept := make([]wire.Frame, limit)
	for i := range kept {
		kept[i] = frames[i*(len(frames)-1)/(limit-1)]
	}
	return kept
}

// changes returns the smallest rectangle of next that turns previous into it.
func changes(previous, next *image.Paletted) *image.Paletted {
	if previous == nil {
		return next
	}
	low, high := next.Rect.Max, image.Point{}
	for y := range next.Rect.Dy() {
		was := previous.Pix[y*next.Stride:][:next.Stride]
		for x, c := range next.Pix[y*next.Stride:][:next.Stride] {
			if c != was[x] {
				low, high = image.Pt(min(low.X, x), min(low.Y, y)), image.Pt(max(high.X, x+1), y+1)
			}
		}
	}
	if high == (image.Point{}) {
		low, high = image.Pt(0, 0), image.Pt(1, 1)
	}
	patch := image.NewPaletted(image.Rectangle{low, high}, palette)
	for y := low.Y; y < high.Y; y++ {
		copy(patch.Pix[patch.PixOffset(low.X, y):][:patch.Stride], next.Pix[next.PixOffset(low.X, y):])
	}
	return patch
}
