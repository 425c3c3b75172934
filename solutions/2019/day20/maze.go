package day20

import (
	"slices"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

// A maze numbers its labelled tiles, and knows the rest only as passages.
type maze struct {
	*grid.Grid[byte]
	tiles      []tile
	numbers    map[geom.Point]int
	start, end int
	portals    []portal
}

type tile struct {
	at         geom.Point
	isOuterEnd bool
	passages   []passage
}

type portal struct{ inner, outer int }

// A passage is a walk to a labelled tile, or a step through a portal.
type passage struct {
	to     int
	steps  int
	inward int // 1 from an inner end, -1 from an outer end, 0 on foot
}

func parseMaze(text string) (*maze, error) {
	tiles, err := grid.ParsePadded(text)
	if err != nil {
		return nil, err
	}
	labels, err := readLabels(tiles)
	if err != nil {
		return nil, err
	}
	m := &maze{Grid: tiles, numbers: map[geom.Point]int{}}
	for _, l := range labels {
		if _, known := m.numbers[l.tile]; !known {
			m.numbers[l.tile], m.tiles = len(m.tiles), append(m.tiles, tile{at: l.tile})
			m.Set(l.tile, '*')
		}
	}
	if err := m.pair(labels); err != nil {
		return nil, err
	}
	for _, p := range m.portals {
		inner, outer := &m.tiles[p.inner], &m.tiles[p.outer]
		inner.passages = append(inner.passages, passage{p.outer, 1, 1})
		outer.passages, outer.isOuterEnd = append(outer.passages, passage{p.inner, 1, -1}), true
	}
	m.connect()
	return m, nil
}

// connect finds the walks between labelled tiles. None passes through another
// such tile, which on some levels is a wall.
func (m *maze) connect() {
	isOpen := func(c byte) bool { return c == '.' || c == '*' }
	floor := pathfinding.NewFlood(m.Grid, func(from, to byte) bool { return from == '.' && isOpen(to) })
	for i := range m.tiles {
		t := &m.tiles[i]
		around := t.at.Neighbors4()
		firstSteps := slices.DeleteFunc(around[:], func(p geom.Point) bool { return !isOpen(m.AtOr(p, '#')) })
		for p, steps := range floor.Find("*", firstSteps...) {
			if p != t.at {
				t.passages = append(t.passages, passage{m.numbers[p], 1 + steps, 0})
			}
		}
	}
}

// pair finds the start, the end and both ends of each portal.
func (m *maze) pair(labels []label) error {
	byName := map[string][]label{}
	for _, l := range labels {
		byName[l.name] = append(byName[l.name], l)
	}
	for _, name := range []string{"AA", "ZZ"} {
		switch same := byName[name]; {
		case len(same) == 0:
			return m.Errorf(geom.Point{}, "want one tile labelled %s, got none", name)
		case len(same) > 1:
			return m.Errorf(same[1].tile, "want one tile labelled %s, got a second", name)
		}
	}
	m.start, m.end = m.numbers[byName["AA"][0].tile], m.numbers[byName["ZZ"][0].tile]
	for _, l := range labels {
		switch same := byName[l.name]; {
		case l.name == "AA", l.name == "ZZ":
		case len(same) != 2:
			return m.Errorf(l.tile, "want two tiles labelled %s, got %d", l.name, len(same))
		case same[0].outer == same[1].outer:
			return m.Errorf(l.tile, "want %s on the inner and the outer edge, got it twice on one", l.name)
		case l == same[0] && l.outer:
			m.portals = append(m.portals, portal{inner: m.numbers[same[1].tile], outer: m.numbers[l.tile]})
		case l == same[0]:
			m.portals = append(m.portals, portal{inner: m.numbers[l.tile], outer: m.numbers[same[1].tile]})
		}
	}
	return nil
}
