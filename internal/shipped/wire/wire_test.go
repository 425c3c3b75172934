package wire

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/geom"
)

// Every field is drawn, so one that is added and not coded fails here.
func TestMessagesSurviveTheTrip(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		job, report := rapid.Make[Job]().Draw(t, "job"), rapid.Make[Report]().Draw(t, "report")
		var stream bytes.Buffer
		var gotJob Job
		var gotReport Report
		for _, err := range []error{
			Write(&stream, Version, &job), Write(&stream, Version, &report), Read(&stream, Version, &gotJob), Read(&stream, Version, &gotReport),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
		if !same(job, gotJob) || !same(report, gotReport) {
			t.Fatalf("got %v and %v", gotJob, gotReport)
		}
	})
}

// same takes a nil slice or map for an empty one.
func same[T any](a, b T) bool { return fmt.Sprintf("%+v", a) == fmt.Sprintf("%+v", b) }

func TestHalfAReportIsNotRead(t *testing.T) {
	var stream bytes.Buffer
	if err := Write(&stream, Version, &Report{Kind: Solved, Text: "1234"}); err != nil {
		t.Fatal(err)
	}
	for n := range stream.Len() {
		if err := Read(bytes.NewReader(stream.Bytes()[:n]), Version, new(Report)); err == nil {
			t.Errorf("%d bytes of %d were read as a report", n, stream.Len())
		}
	}
}

// The sample is a stream as release 1 wrote it.
func TestVersion1IsStillSpoken(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1.bin")
	if err != nil {
		t.Fatal(err)
	}
	job := Job{
		Date: calendar.Date{Year: 2023, Day: 17}, Parts: []int{1, 2}, Name: "in.txt", Text: "12\n34",
		Params: [2]map[string]string{{"steps": "-6"}, {"steps": "200000"}}, Timeout: time.Second, Draw: true, MemProfile: "mem",
	}
	report := Report{
		Kind: Solved, Part: 2, Text: "7", Elapsed: time.Millisecond, Asked: []string{"steps"}, Timing: Timing{Repeats: 3, Bytes: 9},
		Frames: []Frame{{Grid: "#.", Caption: "one", Path: []geom.Point{{X: 1}}}, {Grid: "#."}},
	}
	var gotJob Job
	var gotReport Report
	stream := bytes.NewReader(sample)
	version, err := ReadVersion(stream)
	if err = errors.Join(err, Read(stream, version, &gotJob), Read(stream, version, &gotReport)); err != nil || !same(job, gotJob) || !same(report, gotReport) {
		t.Errorf("got %v and %v, %v", gotJob, gotReport, err)
	}

	job.Params[1]["steps"], job.Progress, report.Hint = "2e5", true, "left out"
	var written bytes.Buffer
	if err := errors.Join(WriteVersion(&written, 1), Write(&written, 1, &job), Write(&written, 1, &report)); err != nil || !bytes.Equal(written.Bytes(), sample) {
		t.Errorf("wrote %q, %v; want %q", written.Bytes(), err, sample)
	}
}

func TestWhatVersion1Lacks(t *testing.T) {
	for want, job := range map[string]Job{
		"":                  {Params: [2]map[string]string{{"n": "2e14"}}, Progress: true, Draw: true},
		"variants":          {Variant: "astar"},
		"a range of frames": {Frames: Range{First: 2}},
		"a parameter that is not a whole number, as word is": {Params: [2]map[string]string{1: {"word": "abc"}}},
	} {
		if got := job.Lacks(1); got != want || job.Lacks(Version) != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
