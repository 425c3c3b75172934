package geom

// A Position is a point with a facing: the state of anything that walks and
// turns.
type Position struct {
	At     Point
	Facing Direction
}

// Step returns p one step ahead.
func (p Position) Step() Position { return Position{p.At.Step(p.Facing), p.Facing} }

// Forward returns p n steps ahead, or behind if n is negative.
func (p Position) Forward(n int) Position {
	return Position{p.At.Add(p.Facing.Delta().Scale(n)), p.Facing}
}

// Left returns p after a quarter turn anticlockwise, on the spot.
func (p Position) Left() Position { return Position{p.At, p.Facing.Left()} }

// Right returns p after a quarter turn clockwise, on the spot.
func (p Position) Right() Position { return Position{p.At, p.Facing.Right()} }

// About returns p facing the opposite way.
func (p Position) About() Position { return Position{p.At, p.Facing.About()} }

// Rotate returns p after a number of quarter turns on the spot: to the right if
// positive, to the left if negative.
func (p Position) Rotate(quarters int) Position { return Position{p.At, p.Facing.Rotate(quarters)} }
