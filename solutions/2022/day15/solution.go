// Package day15 solves Beacon Exclusion Zone.
//
// A sensor covers an interval of each row. On the axes x+y and x-y its diamond is
// a square, so cutting each square out of one that holds the whole search area
// leaves exactly the places that no sensor reaches, wherever they lie.
package day15

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/interval"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 15) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	row := in.Param("row", 2_000_000)
	var covered, beacons interval.Set
	for _, s := range parse.Must(parse.Lines(in.Text(), read)) {
		covered.Add(around(s.at.X, s.reach-num.Abs(s.at.Y-row)))
		if s.beacon.Y == row {
			beacons.Add(around(s.beacon.X, 0))
		}
	}
	return covered.Len() - beacons.Len(), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	limit := in.Param("limit", 4_000_000)
	gaps := uncovered(interval.Box{around(limit, limit), around(0, limit)}, parse.Must(parse.Lines(in.Text(), read)), limit)
	if len(gaps) == 0 {
		return nil, fmt.Errorf("the sensors reach every place from 0,0 to %d,%d", limit, limit)
	} else if len(gaps) > 1 {
		return nil, fmt.Errorf("the beacon could be at %v or at %v; is the parameter limit=%d right?", gaps[0], gaps[1], limit)
	}
	return num.MustAdd(num.MustMul(gaps[0].X, 4_000_000), gaps[0].Y), nil
}

// uncovered returns the places up to limit that are in a box of sums and
// differences and that no sensor reaches. It may stop once it has two.
func uncovered(box interval.Box, sensors []sensor, limit int) (gaps []geom.Point) {
	for i, s := range sensors {
		if square := (interval.Box{around(s.at.X+s.at.Y, s.reach), around(s.at.X-s.at.Y, s.reach)}); box.Overlaps(square) {
			for _, piece := range box.Difference(square) {
				gaps = append(gaps, uncovered(piece, sensors[i+1:], limit)...)
			}
			return gaps
		}
	}
	// These are just the x for which the bounds on y leave a value.
	sum, diff := box[0], box[1]
	last := min(limit, sum.Last, diff.Last+limit, (sum.Last+diff.Last)>>1)
	for x := max(0, sum.First-limit, diff.First, (sum.First+diff.First+1)>>1); x <= last && len(gaps) < 2; x++ {
		for y := max(0, sum.First-x, x-diff.Last); y <= min(limit, sum.Last-x, x-diff.First) && len(gaps) < 2; y++ {
			gaps = append(gaps, geom.Pt(x, y))
		}
	}
	return gaps
}

func around(middle, reach int) interval.Interval { return interval.Of(-reach, reach).Shift(middle) }

type sensor struct {
	at, beacon geom.Point
	reach      int
}

func read(line string) (s sensor, err error) {
	err = parse.Scan(line, "Sensor at x={}, y={}: closest beacon is at x={}, y={}", &s.at.X, &s.at.Y, &s.beacon.X, &s.beacon.Y)
	s.reach = s.at.Taxicab(s.beacon)
	return s, err
}
