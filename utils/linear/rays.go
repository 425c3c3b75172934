package linear

import (
	"math/bits"

	"github.com/aoc/aoc/utils/geom"
)

// CountCrossings returns how many pairs of lines have a [Crossing] that is Ahead,
// and Within least and most. It is many times as fast as crossing each pair.
func CountCrossings(lines []Line, least, most geom.Point) (count int) {
	far, fast := size(least)|size(most), uint64(0)
	for _, l := range lines {
		far, fast = far|size(l.At), fast|size(l.Step)
	}
	exact := func(l, m Line) {
		if c, ok := l.Cross(m); ok && c.Ahead() && c.Within(least, most) {
			count++
		}
	}
	if bits.Len64(far|fast)+bits.Len64(fast) > 60 { // too large for stays
		for i, l := range lines {
			for _, m := range lines[:i] {
				exact(l, m)
			}
		}
		return count
	}
	stays := make([]stay, 0, len(lines))
	for _, l := range lines {
		if s, ok := stayOf(l, least, most); ok {
			for rest := stays; len(rest) > 0; {
				sure, settled := s.meets(rest)
				if count, rest = count+sure, rest[settled:]; len(rest) > 0 {
					exact(l, rest[0].line)
					rest = rest[1:]
				}
			}
			stays = append(stays, s)
		}
	}
	return count
}

// A stay is the whole times, from 0 on, at which a line is in the rectangle. It
// is outside at first-1 and last+1, and may be inside for part of the way there.
type stay struct {
	line        Line
	first, last int64
}

func stayOf(l Line, least, most geom.Point) (s stay, ok bool) {
	s = stay{l, 0, 1 << 62}
	ok = s.clip(int64(l.At.X), int64(l.Step.X), int64(least.X), int64(most.X)) &&
		s.clip(int64(l.At.Y), int64(l.Step.Y), int64(least.Y), int64(most.Y))
	return s, ok && l.Step != geom.Point{} && s.first <= s.last+1
}

func (s *stay) clip(at, step, least, most int64) bool {
	if step == 0 {
		return least <= at && at <= most
	} else if step < 0 {
		at, step, least, most = -at, -step, -most, -least
	}
	s.first, s.last = max(s.first, (least-at+step-1)/step), min(s.last, (most-at)/step)
	return at <= most
}

// meets counts those of others that cross s within both their stays. It stops at
// the first that it cannot settle, as it crosses just outside a stay.
func (s *stay) meets(others []stay) (count, settled int) {
	for i := range others {
		o := &others[i]
		x, y := int64(o.line.At.X)-int64(s.line.At.X), int64(o.line.At.Y)-int64(s.line.At.Y)
		scale := cross(int64(s.line.Step.X), int64(s.line.Step.Y), o.line.Step)
		sign := scale >> 63
		x, y, scale = x^sign-sign, y^sign-sign, scale^sign-sign
		t, u := cross(x, y, o.line.Step), cross(x, y, s.line.Step)
		margin := min(t-s.first*scale, s.last*scale-t, u-o.first*scale, o.last*scale-u)
		if uint64(^margin) < uint64(scale) {
			return count, i
		}
		count += int(uint64(^margin&-scale) >> 63) // unless outside or parallel
	}
	return count, len(others)
}
