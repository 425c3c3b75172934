package day24

import (
	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/memo"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/pathfinding"
)

func init() { puzzle.RegisterVariant[Dijkstra](2022, 24, "dijkstra") }

// Dijkstra is the textbook formulation: one expedition, whose state is the
// minute and its cell.
type Dijkstra struct{}

func (Dijkstra) Part1(in *puzzle.Input) (any, error) { return trek(in, 1) }
func (Dijkstra) Part2(in *puzzle.Input) (any, error) { return trek(in, 3) }

type expedition struct {
	minute int // modulo the blizzards' period, so that a search with no route ends
	at     geom.Point
}

func trek(in *puzzle.Input, crossings int) (minutes int, err error) {
	v, err := parseValley(in.Text())
	if err != nil {
		return 0, err
	}
	period, chartAt := num.LCM(v.floor.Width(), v.floor.Height()), memo.Func(v.at)
	graph := pathfinding.Graph[expedition]{Moves: func(e expedition, to func(expedition, int)) {
		minute := (e.minute + 1) % period
		chart := chartAt(minute)
		around := e.at.Neighbors4()
		for _, p := range [...]geom.Point{e.at, around[0], around[1], around[2], around[3]} {
			if chart.AtOr(p.Add(corner), '#') == '.' {
				to(expedition{minute, p}, 1)
			}
		}
	}}
	for n := range crossings {
		from, to := v.ends(n)
		path, err := graph.Shortest(func(e expedition) bool { return e.at == to }, expedition{minutes % period, from})
		if err != nil {
			return 0, v.noRoute(to, err)
		}
		minutes += path.Cost
	}
	return minutes, nil
}
