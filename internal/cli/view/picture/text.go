package picture

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"github.com/aoc/aoc/internal/shipped/wire"
)

// largestText bounds the sides of a plain picture that no window does.
const largestText = 5000

// Plain returns a frame as lines of text. Highlighted cells are O, the path is *
// and its head is @.
func Plain(f wire.Frame) []string {
	return Screen{Bounds: Bounds([]wire.Frame{f}), Width: largestText, Height: largestText}.Lines(f)
}

// Depth is how many colours a terminal shows.
type Depth int

// The depths.
const (
	NoColor Depth = iota
	Color256
	TrueColor
)

// A Screen is the room for frames in a terminal.
type Screen struct {
	Bounds        image.Rectangle // of all the frames, so that they line up
	Width, Height int             // in characters
	Depth         Depth
}

// Lines returns a frame, fitted to the screen. Cells keep their characters if
// there is room. Otherwise a character is two cells, one above the other, and if
// need be each stands for several.
func (s Screen) Lines(f wire.Frame) []string {
	v := fit(s.Bounds, s.Width, s.Height)
	halves := v.shrink > 1 && s.Depth != NoColor
	if halves {
		v = fit(s.Bounds, s.Width, 2*s.Height)
	}
	tiles := v.scene(f).tiles()
	var lines []string
	for len(tiles) > 0 {
		p := pen{depth: s.Depth}
		row := tiles[:v.width]
		tiles = tiles[v.width:]
		for x, t := range row {
			switch {
			case !halves:
				p.character(t, s.Depth != NoColor && 2*v.width <= s.Width)
			case len(tiles) > 0:
				p.write("▀", t.ink, tiles[x].ink)
			default:
				p.write("▀", t.ink, inkEmpty)
			}
		}
		if halves {
			tiles = tiles[min(v.width, len(tiles)):]
		}
		lines = append(lines, p.end())
	}
	return lines
}

// A pen writes a line, with an escape sequence only where the colours change.
type pen struct {
	strings.Builder
	depth       Depth
	front, back ink
}

// character writes a tile as itself, and square if it is wide.
func (p *pen) character(t tile, wide bool) {
	text := string(t.char)
	if !unicode.IsPrint(t.char) || t.char > unicode.MaxASCII && runewidth.RuneWidth(t.char) != 1 {
		text = "?"
	}
	if wide {
		text += " "
	}
	switch t.ink {
	case inkEmpty:
		p.write(text, inkWall, inkEmpty)
	case inkWeather:
		p.write(text, inkWeather, inkEmpty)
	case inkWall:
		p.write(text, inkWall, inkWall)
	case inkCell, inkPath, inkHead:
		p.write(text, inkOutline, t.ink)
	default:
		p.write(text, inkHead, t.ink)
	}
}

func (p *pen) write(text string, front, back ink) {
	if p.depth != NoColor && (p.Len() == 0 || front != p.front || back != p.back) {
		fmt.Fprintf(p, "\x1b[38;%s;48;%sm", p.code(front), p.code(back))
		p.front, p.back = front, back
	}
	p.WriteString(text)
}

func (p *pen) end() string {
	if p.depth == NoColor {
		return strings.TrimRight(p.String(), " ")
	}
	return p.String() + "\x1b[0m"
}

// xterm holds, for each ink, its match among the 256 colours. The nearest ones
// would turn the dark end of the heat ramp grey.
var xterm = [...]int{233, 239, 25, 232, 220, 159, 231, 232, 17, 53, 54, 90, 126, 125, 161, 167, 203, 24, 94, 23, 96, 52, 60}

func (p *pen) code(i ink) string {
	if c, ok := palette[i].(color.RGBA); ok && p.depth == TrueColor {
		return fmt.Sprintf("2;%d;%d;%d", c.R, c.G, c.B)
	}
	return fmt.Sprintf("5;%d", xterm[i])
}
