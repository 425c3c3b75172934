package picture

import "image"

// Sizes in pixels.
const (
	detailed = 4  // the least tile that has room for a shape
	border   = 10 // around the tiles, for the head of a path at the edge
)

func (v view) tileSize() int { return min(max(idealSide/max(v.width, v.height), 1), largestTile) }

// A canvas is an image of square tiles.
type canvas struct {
	*image.Paletted
	size int
}

func paint(s scene) *image.Paletted {
	size := s.tileSize()
	c := canvas{image.NewPaletted(image.Rect(0, 0, s.width*size+2*border, s.height*size+2*border), palette), size}
	at := func(i int) image.Point { return image.Pt(i%s.width, i/s.width) }
	if size < detailed {
		for i, t := range s.tiles() {
			c.fill(c.square(at(i), size), t.ink)
		}
		return c.Paletted
	}
	for i, t := range s.background {
		if t.ink == inkWeather {
			c.arrow(at(i), t.char)
		} else if t.ink != inkEmpty {
			c.fill(c.square(at(i), size), t.ink)
		}
	}
	for _, p := range s.cells {
		c.fill(c.square(p, size), inkCell)
	}
	// The outline sets the path apart from whatever is under it.
	thickness := size - 2*max(size*3/10, 1)
	c.stroke(s.path, thickness+2*max(size/10, 1), inkOutline)
	c.stroke(s.path, thickness, inkPath)
	if n := len(s.path); n > 0 {
		radius := max(size*2/5, 6)
		c.disc(s.path[n-1], radius+max(size/10, 2), inkOutline)
		c.disc(s.path[n-1], radius, inkHead)
	}
	return c.Paletted
}

// square returns the pixels of a square in the middle of a tile.
func (c canvas) square(tile image.Point, side int) image.Rectangle {
	margin := border + (c.size-side)/2
	return image.Rect(margin, margin, margin+side, margin+side).Add(tile.Mul(c.size))
}

func (c canvas) fill(r image.Rectangle, color ink) {
	r = r.Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Pix[c.PixOffset(r.Min.X, y):][:r.Dx()]
		for x := range row {
			row[x] = color
		}
	}
}

// stroke joins the middles of the tiles of a path.
func (c canvas) stroke(path []image.Point, thickness int, color ink) {
	for i, p := range path {
		from, to := c.square(path[max(i-1, 0)], thickness), c.square(p, thickness)
		if from.Min.X == to.Min.X || from.Min.Y == to.Min.Y {
			c.fill(from.Union(to), color)
		} else {
			line(from.Min, to.Min, func(q image.Point) { c.fill(image.Rectangle{q, q.Add(to.Size())}, color) })
		}
	}
}

func (c canvas) disc(tile image.Point, radius int, color ink) {
	corner := c.square(tile, c.size).Min
	for y := -radius; y < c.size+radius; y++ {
		for x := -radius; x < c.size+radius; x++ {
			// Doubled, as a tile's middle can lie between pixels.
			if dx, dy := 2*x+1-c.size, 2*y+1-c.size; dx*dx+dy*dy <= 4*radius*radius {
				c.SetColorIndex(corner.X+x, corner.Y+y, color)
			}
		}
	}
}

// arrow draws a triangle that points the way of one of ^>v<.
func (c canvas) arrow(tile image.Point, char rune) {
	box := c.square(tile, c.size-2*max(c.size/5, 1))
	side := box.Dx()
	for along := range side {
		inset := (side - 1 - along) / 2 // nearest the tip, the triangle is narrowest
		back := side - 1 - along
		strip := image.Rect(inset, along, side-inset, along+1)
		switch char {
		case 'v':
			strip = image.Rect(inset, back, side-inset, back+1)
		case '<':
			strip = image.Rect(along, inset, along+1, side-inset)
		case '>':
			strip = image.Rect(back, inset, back+1, side-inset)
		}
		c.fill(strip.Add(box.Min), inkWeather)
	}
}
