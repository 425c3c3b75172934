package day24

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
)

// draw shows a frame a minute, with the trail of the crossing under way.
func (s *Solution) draw(in *puzzle.Input, times int) error {
	for n, start := range s.arrivals[:times] {
		from, to := s.valley.ends(n)
		route, err := s.world.Path(from, to, start)
		if err != nil {
			return err
		}
		for i := range route {
			route[i] = route[i].Add(corner)
		}
		// The last crossing's final frame has shown the minute where this starts.
		for i := min(n, 1); i < len(route); i++ {
			in.Draw(func() puzzle.Frame {
				return puzzle.Frame{Grid: s.valley.at(start + i).String(), Path: route[:i+1], Caption: fmt.Sprint("minute ", start+i)}
			})
		}
	}
	return nil
}
