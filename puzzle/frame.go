package puzzle

import "github.com/aoc/aoc/utils/geom"

// A Frame is one picture of a solution at work. Write it with field names.
type Frame struct {
	// Grid is the background, a line a row and a character a cell, as a grid's
	// String method gives it. Digits are shaded as a heat map, '#' is a wall,
	// '.' and ' ' are empty, and the arrows ^>v< are weather.
	Grid string
	// Cells are highlighted one by one.
	Cells []geom.Point
	// Path is drawn as a line, with its head at the last point.
	Path []geom.Point
	// Caption is shown with the frame in the terminal.
	Caption string

	_ struct{} // leaves room for more fields
}

// Draw adds a frame to the animation for --show and --render. It calls frame
// before it returns, or not at all when nobody is looking. The frame's slices
// are copied, so they can be reused.
func (in *Input) Draw(frame func() Frame) {
	if in.draw != nil {
		in.draw(frame())
	}
}

// Drawing reports whether anybody is looking, so that a solution can skip work
// that only its pictures need.
func (in *Input) Drawing() bool { return in.draw != nil }
