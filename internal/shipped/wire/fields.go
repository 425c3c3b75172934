package wire

import (
	"maps"
	"slices"
	"strconv"

	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/utils/geom"
)

// Lacks names what the job asks for that a version cannot carry, or is "".
func (j *Job) Lacks(version int) string {
	switch {
	case version >= 2:
		return ""
	case j.Variant != "":
		return "variants"
	case j.Frames != Range{}:
		return "a range of frames"
	}
	for _, params := range j.Params {
		for _, name := range slices.Sorted(maps.Keys(params)) {
			if _, ok := decode.Whole(params[name]); !ok {
				return "a parameter that is not a whole number, as " + name + " is"
			}
		}
	}
	return ""
}

func (j *Job) code(c *codec) {
	number(c, &j.Date.Year)
	number(c, &j.Date.Day)
	list(c, &j.Parts, number)
	text(c, &j.Name)
	text(c, &j.Text)
	table(c, &j.Params[0])
	table(c, &j.Params[1])
	number(c, &j.Timeout)
	number(c, &j.MaxMemory)
	flag(c, &j.Debug)
	flag(c, &j.Draw)
	flag(c, &j.Bench)
	text(c, &j.CPUProfile)
	text(c, &j.MemProfile)
	if c.version >= 2 {
		text(c, &j.Variant)
		number(c, &j.Frames.First)
		number(c, &j.Frames.Last)
		flag(c, &j.Progress)
	}
}

func (r *Report) code(c *codec) {
	number(c, &r.Kind)
	number(c, &r.Part)
	text(c, &r.Text)
	text(c, &r.Stack)
	number(c, &r.Elapsed)
	list(c, &r.Asked, text)
	var previous string
	list(c, &r.Frames, func(c *codec, f *Frame) {
		same := f.Grid == previous // a background is sent, and held, once
		if flag(c, &same); same {
			f.Grid = previous
		} else {
			text(c, &f.Grid)
		}
		previous = f.Grid
		text(c, &f.Caption)
		list(c, &f.Cells, point)
		list(c, &f.Path, point)
		if c.version >= 2 {
			number(c, &f.Number)
		}
	})
	number(c, &r.Timing.Repeats)
	number(c, &r.Timing.Low)
	number(c, &r.Timing.Median)
	number(c, &r.Timing.High)
	number(c, &r.Timing.Allocs)
	number(c, &r.Timing.Bytes)
	if c.version >= 2 {
		text(c, &r.Hint)
		number(c, &r.Drawn)
		number(c, &r.Done)
		number(c, &r.Total)
		list(c, &r.Variants, text)
	}
}

func point(c *codec, p *geom.Point) {
	number(c, &p.X)
	number(c, &p.Y)
}

// param codes the value of a parameter, which in version 1 is a number.
func param(c *codec, value *string) {
	if c.version >= 2 {
		text(c, value)
		return
	}
	n, _ := decode.Whole(*value)
	number(c, &n)
	*value = strconv.Itoa(n)
}
