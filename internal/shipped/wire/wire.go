// Package wire is what aoc and a worker say to each other: a job goes in on the
// worker's standard input, and reports come back through a file, where no print
// can corrupt them.
package wire

import (
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/utils/geom"
)

// Version is raised with any change to a Job or a Report. A workspace has its
// own copy of the worker, which can be older or newer than aoc.
const Version = 1

// ReportsVar names the environment variable that makes a process a worker. Its
// value is the path of the file for reports.
const ReportsVar = "AOC_WORKER_REPORTS"

// Bell follows each report, among the worker's prints. It wakes the parent, and
// keeps prints and results in order.
const Bell = "\x00\x07aoc\x00"

// A Job is one input to solve.
type Job struct {
	Date   calendar.Date
	Parts  []int
	Name   string // of the input, for errors
	Text   string
	Params [2]map[string]int

	Timeout   time.Duration // for each part; 0 is none
	MaxMemory int64         // in bytes; 0 is none
	Debug     bool
	Draw      bool

	Bench                  bool // measure the parts after solving them
	CPUProfile, MemProfile string
}

// Kind says what a report is about.
type Kind int

// A part is Started, and ends with one of the other kinds. The worker exits
// after those from Panicked on.
const (
	Started Kind = iota
	Solved
	Unsolved
	Failed
	Measured
	Panicked
	TimedOut
	OutOfMemory
	Interrupted
)

// Measuring is the Part of reports on a benchmark. Part 0 is the time in which
// packages are initialised.
const Measuring = 3

// A Report is news of one part.
type Report struct {
	Kind    Kind
	Part    int
	Text    string // the answer, or what went wrong
	Stack   string // as the runtime prints it
	Elapsed time.Duration
	Asked   []string // the parameters that the part read
	Frames  []Frame
	Timing  Timing
}

// A Frame is a puzzle.Frame that owns its slices.
type Frame struct {
	Grid, Caption string
	Cells, Path   []geom.Point
}

// Timing is the outcome of a benchmark. All but Repeats are for one repeat.
type Timing struct {
	Repeats           int
	Low, Median, High time.Duration // the medians of the quickest round, of all, and of the slowest
	Allocs, Bytes     int64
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
	})
	number(c, &r.Timing.Repeats)
	number(c, &r.Timing.Low)
	number(c, &r.Timing.Median)
	number(c, &r.Timing.High)
	number(c, &r.Timing.Allocs)
	number(c, &r.Timing.Bytes)
}

func point(c *codec, p *geom.Point) {
	number(c, &p.X)
	number(c, &p.Y)
}
