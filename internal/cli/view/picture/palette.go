// Package picture turns the frames that a solution draws into images, and into
// text for a terminal.
package picture

import "image/color"

// An ink is an index into the palette.
type ink = uint8

const (
	inkEmpty ink = iota
	inkWall
	inkWeather
	inkOutline
	inkCell
	inkPath
	inkHead
	inkHeat                 // and the nine after it
	inkOther = inkHeat + 10 // and the five after it
)

// The palette tells things apart by lightness, not by hue alone, so that it reads
// with any colour blindness: the heat ramp only ever gets lighter, and what is
// highlighted is far lighter than any background.
var palette = color.Palette{
	rgb(0x0f1222), rgb(0x3d4663), rgb(0x3568a8), rgb(0x090a14),
	rgb(0xffc83d), rgb(0xa8f0ff), rgb(0xffffff),

	rgb(0x0b0820), rgb(0x1b1038), rgb(0x2e1350), rgb(0x441760), rgb(0x5b1c68),
	rgb(0x73226a), rgb(0x8c2a66), rgb(0xa5345e), rgb(0xbd4153), rgb(0xd2544a),

	rgb(0x24506b), rgb(0x8a6420), rgb(0x1f6e5a), rgb(0x5c3560), rgb(0x7a3a1c), rgb(0x6b7088),
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// inkOf returns the colour of a cell that holds r.
func inkOf(r rune) ink {
	switch r {
	case '.', ' ':
		return inkEmpty
	case '#':
		return inkWall
	case '^', '>', 'v', '<':
		return inkWeather
	}
	if '0' <= r && r <= '9' {
		return inkHeat + ink(r-'0')
	}
	return inkOther + ink(r%6)
}
