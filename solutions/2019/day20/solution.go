// Package day20 solves Donut Maze.
//
// One walk from each labelled tile shrinks the maze to a few dozen passages,
// which every level shares. The levels have no end, so part 2 first works out
// whether there is a route at all, without visiting any of them.
package day20

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/pathfinding"
	"github.com/aoc/aoc/utils/set"
)

func init() { puzzle.Register[Solution](2019, 20) }

type Solution struct{ maze *maze }

func (s *Solution) Part1(in *puzzle.Input) (any, error) { return s.escape(in, 0) }
func (s *Solution) Part2(in *puzzle.Input) (any, error) { return s.escape(in, 1) }

type place struct{ at, level int }

// escape returns the fewest steps from AA to ZZ, where the inner end of a portal
// leads down by drop levels.
func (s *Solution) escape(in *puzzle.Input, drop int) (steps int, err error) {
	if s.maze == nil {
		if s.maze, err = parseMaze(in.Text()); err != nil {
			return 0, err
		}
	}
	m := s.maze
	if drop > 0 && !m.hasRecursiveRoute() {
		return 0, m.Errorf(m.tiles[m.end].at, "no route from AA reaches ZZ on the outermost level")
	}
	graph := pathfinding.Graph[place]{Moves: func(p place, to func(place, int)) {
		for _, way := range m.tiles[p.at].passages {
			if level := p.level + drop*way.inward; drop == 0 || m.isOpen(way.to, level) {
				to(place{way.to, level}, way.steps)
			}
		}
	}}
	path, err := graph.Shortest(func(p place) bool { return p == place{at: m.end} }, place{at: m.start})
	if err != nil {
		return 0, m.Errorf(m.tiles[m.end].at, "no route from AA to ZZ: %w", err)
	}
	return path.Cost, nil
}

// isOpen reports whether a labelled tile is floor in the recursive maze. AA and
// ZZ are so only on the outermost level, and outer ends on all the others.
func (m *maze) isOpen(tile, level int) bool {
	if tile == m.start || tile == m.end {
		return level == 0
	}
	return level > 0 || level == 0 && !m.tiles[tile].isOuterEnd
}

// hasRecursiveRoute joins the tiles of a level that have a route between them,
// through that level and those below. Besides walking, one thing makes such a
// route: if two portals' outer ends are joined a level down, then so are their
// inner ends. Below the outermost level, all are alike.
func (m *maze) hasRecursiveRoute() bool {
	var joined [2]set.UnionFind[int] // on level 0, and on any other
	join := func(a, b int) (anyNew bool) {
		for level := range joined {
			if m.isOpen(a, level) && m.isOpen(b, level) && joined[level].Join(a, b) {
				anyNew = true
			}
		}
		return anyNew
	}
	for from, t := range m.tiles {
		for _, way := range t.passages {
			if way.inward == 0 && from < way.to {
				join(from, way.to)
			}
		}
	}
	for again := true; again; {
		again = false
		inners := map[int][]int{} // by the group of their outer ends
		for _, p := range m.portals {
			if !m.isOpen(p.outer, 1) {
				continue
			}
			group := joined[1].Find(p.outer)
			for _, other := range inners[group] {
				again = join(other, p.inner) || again
			}
			inners[group] = append(inners[group], p.inner)
		}
	}
	return joined[0].Joined(m.start, m.end)
}
