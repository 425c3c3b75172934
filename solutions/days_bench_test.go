package solutions_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/invoke"
	"github.com/aoc/aoc/internal/testkit/corpus"
	"github.com/aoc/aoc/puzzle"
)

// BenchmarkDays times both parts of each day on its real inputs, on one thread:
//
//	go test ./solutions -run '^$' -bench 'Days/2023/day17' -benchtime 200ms
//
// The metric best-µs is the quickest run, which other work on the machine
// disturbs least. x-rust is that time over the one in peer-times.tsv, which is
// scaled to this machine by the processor time of the baseline.
func BenchmarkDays(b *testing.B) {
	cases, peers := bundled(b), peerTimes(b)
	millionth := baselineMillionth(b, cases)
	for _, c := range cases {
		if !c.Real() {
			continue
		}
		b.Run(c.Name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			best := bestTime(b, c)
			b.ReportMetric(best/1e3, "best-µs")
			if peer, ok := peers[c.Date]; ok {
				b.ReportMetric(best/(peer*millionth), "x-rust")
			}
		})
	}
}

// bestTime returns the least nanoseconds from the text to the answers.
func bestTime(b *testing.B, c corpus.Case) float64 {
	parts, inputs := c.Parts(), []*puzzle.Input{inputOf(c, 1), inputOf(c, 2)}
	check(b, c, parts...)
	b.ReportAllocs()
	best := time.Duration(math.MaxInt64)
	for b.Loop() {
		s, _ := puzzle.New(c.Date.Year, c.Date.Day)
		start := time.Now()
		for _, part := range parts {
			if _, err := invoke.Part(s, part, inputs[part-1]); err != nil {
				b.Fatal(err)
			}
		}
		best = min(best, time.Since(start))
	}
	return float64(best)
}

// peerTimes returns Rust's time for each day, in millionths of the baseline's.
func peerTimes(b *testing.B) map[calendar.Date]float64 {
	table, err := os.ReadFile(filepath.Join(corpus.Dir(b), "peer-times.tsv"))
	if err != nil {
		b.Fatal(err)
	}
	times := map[calendar.Date]float64{}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		var date calendar.Date
		var millionths float64
		if _, err := fmt.Sscan(row, &date.Year, &date.Day, &millionths); err != nil {
			b.Fatal(err)
		}
		times[date] = millionths
	}
	return times
}

// baselineMillionth returns the nanoseconds in a millionth of the baseline's
// time for 2023/17.
func baselineMillionth(b *testing.B, cases []corpus.Case) float64 {
	city := cases[slices.IndexFunc(cases, func(c corpus.Case) bool { return c.Date == crucible && c.Real() })]
	cmd := exec.Command(string(buildBaseline(b)), "solve", crucible.String(), filepath.Join(corpus.Dir(b), "corpus", city.Name))
	cmd.Env = append(cmd.Environ(), "GOMAXPROCS=1")
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", cmd, err, output)
	}
	return float64(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()) / 1e6
}
