// Package day15 solves Beacon Exclusion Zone.
//
// A sensor covers an interval of each row. On the axes x+y and x-y its diamond is
// a square, so cutting each square out of one that holds the whole search area
// leaves exactly the places that no sensor reaches, wherever they lie.
package day15

import (
	"fmt"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/interval"
	"github.com/aoc/aoc/utils/num"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 15) }

type Solution struct{ sensors puzzle.Shared[[]sensor] }

func (s *Solution) Part1(in *puzzle.Input) (any, error) {
	row := in.Param("row", 2_000_000)
	var covered, beacons interval.Set
	for _, sensor := range s.sensors.Get(in, read) {
		if spare := sensor.reach - num.Abs(sensor.at.Y-row); spare >= 0 {
			covered.Add(around(sensor.at.X, spare))
		}
		if sensor.beacon.Y == row {
			beacons.Add(around(sensor.beacon.X, 0))
		}
	}
	return covered.Len() - beacons.Len(), nil
}

func (s *Solution) Part2(in *puzzle.Input) (any, error) {
	limit := in.Param("limit", 4_000_000)
	gaps := uncovered(nil, around(limit, limit), around(0, limit), s.sensors.Get(in, read), limit)
	if len(gaps) == 0 {
		return nil, fmt.Errorf("the sensors reach every place from 0,0 to %d,%d", limit, limit)
	} else if len(gaps) > 1 {
		return nil, fmt.Errorf("the beacon could be at %v or at %v; is the parameter limit=%d right?", gaps[0], gaps[1], limit)
	}
	return num.MustAdd(num.MustMul(gaps[0].X, 4_000_000), gaps[0].Y), nil
}

// uncovered adds to gaps the places up to limit that have x+y in sum and x-y in
// diff, and that no sensor reaches. It stops once there are two.
func uncovered(gaps []geom.Point, sum, diff interval.Interval, sensors []sensor, limit int) []geom.Point {
	// These are just the x for which the bounds on y leave a value.
	xs := interval.Of(max(0, sum.First-limit, diff.First, (sum.First+diff.First+1)>>1), min(limit, sum.Last, diff.Last+limit, (sum.Last+diff.Last)>>1))
	if sum.Empty() || diff.Empty() || xs.Empty() {
		return gaps
	}
	for i := range sensors {
		s, rest := &sensors[i], sensors[i+1:]
		if cutSum, cutDiff := sum.Intersect(s.sum), diff.Intersect(s.diff); !cutSum.Empty() && !cutDiff.Empty() {
			gaps = uncovered(gaps, interval.Of(sum.First, cutSum.First-1), diff, rest, limit)
			gaps = uncovered(gaps, interval.Of(cutSum.Last+1, sum.Last), diff, rest, limit)
			gaps = uncovered(gaps, cutSum, interval.Of(diff.First, cutDiff.First-1), rest, limit)
			return uncovered(gaps, cutSum, interval.Of(cutDiff.Last+1, diff.Last), rest, limit)
		}
	}
	for x := xs.First; x <= xs.Last && len(gaps) < 2; x++ {
		for y := max(0, sum.First-x, x-diff.Last); y <= min(limit, sum.Last-x, x-diff.First) && len(gaps) < 2; y++ {
			gaps = append(gaps, geom.Pt(x, y))
		}
	}
	return gaps
}

func around(middle, reach int) interval.Interval { return interval.Of(middle-reach, middle+reach) }

type sensor struct {
	at, beacon geom.Point
	reach      int
	sum, diff  interval.Interval // the sides of its square
}

func read(in *puzzle.Input) []sensor {
	const report = "Sensor at x={}, y={}: closest beacon is at x={}, y={}"
	sensors := make([]sensor, 0, strings.Count(in.Text(), "\n")+1)
	var at, beacon geom.Point
	for range parse.MustScanLines(in.Text(), report, &at.X, &at.Y, &beacon.X, &beacon.Y) {
		reach := at.Taxicab(beacon)
		sensors = append(sensors, sensor{at, beacon, reach, around(at.X+at.Y, reach), around(at.X-at.Y, reach)})
	}
	return sensors
}
