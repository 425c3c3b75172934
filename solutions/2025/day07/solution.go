// Package day07 solves Laboratories.
//
// Beams only fall, so the splitters form a graph without cycles. Part 1 counts
// those in reach of the start, and part 2 the paths that lead out.
package day07

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.Register[Solution](2025, 7) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	m, err := parseManifold(in.Text())
	if err != nil {
		return nil, err
	}
	splits := 0
	for p := range m.graph().Walk(m.fall(m.start)) {
		if m.Contains(p) {
			splits++
		}
	}
	return splits, nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	m, err := parseManifold(in.Text())
	if err != nil {
		return nil, err
	}
	timelines, err := pathfinding.CountPaths(m.graph(), func(p geom.Point) bool { return !m.Contains(p) }, m.fall(m.start))
	if err != nil {
		return nil, m.Errorf(m.start, "cannot count the timelines: %w", err)
	}
	return timelines, nil
}

type manifold struct {
	*grid.Grid[byte]
	start geom.Point
}

func parseManifold(text string) (m manifold, err error) {
	if m.Grid, err = grid.ParseOnly(text, ".^S"); err == nil {
		m.start, err = m.FindOne('S')
	}
	return m, err
}

// fall returns the first splitter below p. Every beam that meets none, even one
// that left by a side, ends at the same point below the manifold.
func (m manifold) fall(p geom.Point) geom.Point {
	for p.Y++; m.Contains(p); p.Y++ {
		if m.At(p) == '^' {
			return p
		}
	}
	return geom.Pt(0, m.Height())
}

func (m manifold) graph() pathfinding.Graph[geom.Point] {
	return pathfinding.Graph[geom.Point]{
		Steps: func(p geom.Point, to func(geom.Point)) {
			if m.Contains(p) {
				to(m.fall(p.Step(geom.West)))
				to(m.fall(p.Step(geom.East)))
			}
		},
		Index: func(p geom.Point) int { return p.Y*m.Width() + p.X },
		Size:  m.Len() + 1,
	}
}
