package geom_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
)

func nearbyPoint(t *rapid.T) geom.Point {
	return geom.Pt(rapid.IntRange(-50, 50).Draw(t, "x"), rapid.IntRange(-50, 50).Draw(t, "y"))
}

func asComplex(p geom.Point) complex128 { return complex(float64(p.X), float64(p.Y)) }

// quarterTurn is what a complex number is multiplied by to turn it right n times.
func quarterTurn(n int) complex128 { return [4]complex128{1, 1i, -1, -1i}[(n%4+4)%4] }

func TestPointsAgreeWithComplexNumbers(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p, q, n := nearbyPoint(t), nearbyPoint(t), rapid.IntRange(-9, 9).Draw(t, "n")
		a, b := asComplex(p), asComplex(q)
		got := []complex128{asComplex(p.Add(q)), asComplex(p.Sub(q)), asComplex(p.Scale(n)), asComplex(p.Rotate(n))}
		if want := []complex128{a + b, a - b, a * complex(float64(n), 0), a * quarterTurn(n)}; !slices.Equal(got, want) {
			t.Fatalf("Add, Sub, Scale and Rotate gave %v, want %v", got, want)
		}
	})
}

func TestTaxicabCountsSteps(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p, q := nearbyPoint(t), nearbyPoint(t)
		steps := 0
		for x := min(p.X, q.X); x < max(p.X, q.X); x++ {
			steps++
		}
		for y := min(p.Y, q.Y); y < max(p.Y, q.Y); y++ {
			steps++
		}
		if got := p.Taxicab(q); got != steps {
			t.Fatalf("got %d, want %d", got, steps)
		}
	})
}

func TestWrapMovesByWholeSizesIntoTheRectangle(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p, size := nearbyPoint(t), geom.Pt(rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height"))
		q := p.Wrap(size)
		if q.X < 0 || q.X >= size.X || q.Y < 0 || q.Y >= size.Y || (p.X-q.X)%size.X != 0 || (p.Y-q.Y)%size.Y != 0 {
			t.Fatalf("%v wrapped in %v is %v", p, size, q)
		}
	})
}

func TestNeighborsComeInTheirOrder(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := nearbyPoint(t)
		var block []geom.Point
		for i := range 9 {
			block = append(block, geom.Pt(p.X+i%3-1, p.Y+i/3-1))
		}
		four, eight, nine := p.Neighbors4(), p.Neighbors8(), p.Neighbors9()
		if four != [4]geom.Point{block[1], block[5], block[7], block[3]} ||
			!slices.Equal(eight[:], slices.Concat(block[:4], block[5:])) || !slices.Equal(nine[:], block) {
			t.Fatalf("around %v got %v, %v and %v", p, four, eight, nine)
		}
	})
}

func TestParseDirectionTakesOnlyItsTwelveCharacters(t *testing.T) {
	for c := range rune(0x200) { // beyond a byte, to catch a rune that is cut short
		i := strings.IndexRune("^>v<URDLNESW", c)
		if d, ok := geom.ParseDirection(c); ok != (i >= 0) || ok && d != geom.Directions()[i%4] {
			t.Errorf("%q gave %v, %v", c, d, ok)
		}
	}
	for _, d := range geom.Directions() {
		for _, c := range []byte{d.Arrow(), d.String()[0]} {
			if got, ok := geom.ParseDirection(c); !ok || got != d {
				t.Errorf("%q gave %v, %v, want %v", c, got, ok, d)
			}
		}
	}
}

func TestPositionsAgreeWithComplexNumbers(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := geom.Position{At: nearbyPoint(t), Facing: geom.North}
		at, heading := asComplex(p.At), -1i
		for range 20 {
			n := rapid.IntRange(-300, 300).Draw(t, "n")
			switch rapid.IntRange(0, 5).Draw(t, "move") {
			case 0:
				p, at = p.Step(), at+heading
			case 1:
				p, at = p.Forward(n), at+heading*complex(float64(n), 0)
			case 2:
				p, heading = p.Left(), heading*-1i
			case 3:
				p, heading = p.Right(), heading*1i
			case 4:
				p, heading = p.About(), -heading
			case 5:
				p, heading = p.Rotate(n), heading*quarterTurn(n)
			}
			if asComplex(p.At) != at || asComplex(p.Facing.Delta()) != heading || p.Facing > geom.West {
				t.Fatalf("got %v, want %v heading %v", p, at, heading)
			}
		}
	})
}
