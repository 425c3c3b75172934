package solutions_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/store"
	"github.com/aoc/aoc/internal/testkit/corpus"
)

var (
	crucible  = calendar.Date{Year: 2023, Day: 17}
	blizzards = calendar.Date{Year: 2022, Day: 24}
)

// BenchmarkAgainstBaseline reports the ratios of docs/performance.md. On each
// real input the textbook solver and ours take turns, on one thread.
func BenchmarkAgainstBaseline(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	baseline := buildBaseline(b)
	ours, theirs, ratios := map[calendar.Date][]float64{}, map[calendar.Date][]float64{}, map[calendar.Date][]float64{}
	var growth []float64
	for b.Loop() {
		for _, c := range bundled(b) {
			if !c.Real() {
				continue
			}
			ns := timeCase(b, c)
			ours[c.Date] = append(ours[c.Date], ns)
			if c.Date == crucible || c.Date == blizzards {
				_, slow := baseline.solve(b, c.Date, c.Text)
				theirs[c.Date], ratios[c.Date] = append(theirs[c.Date], slow), append(ratios[c.Date], slow/ns)
			}
		}
		small, large := baseline.city(b, 141), baseline.city(b, 446)
		growth = append(growth, timeCase(b, large)/timeCase(b, small))
	}
	total := 0.0
	for date, times := range ours {
		b.ReportMetric(median(times)/1e6, date.String()+"-ms")
		total += median(times)
	}
	for date := range ratios {
		b.ReportMetric(median(theirs[date])/1e6, date.String()+"-baseline-ms")
		b.ReportMetric(median(ratios[date]), date.String()+"-times-faster")
	}
	b.ReportMetric(total/median(theirs[crucible]), "all-days/baseline")
	b.ReportMetric(median(growth), "446/141")
	b.ReportMetric(0, "ns/op")
}

// timeCase returns the median nanoseconds from the text to both answers.
func timeCase(b *testing.B, c corpus.Case) float64 {
	var times []float64
	for begun := time.Now(); len(times) < 11 || time.Since(begun) < 300*time.Millisecond; {
		start := time.Now()
		check(b, c, 1, 2)
		times = append(times, float64(time.Since(start)))
	}
	return median(times)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// A program is the path of the built baseline.
type program string

func buildBaseline(b *testing.B) program {
	path := filepath.Join(b.TempDir(), "baseline.exe")
	program("go").run(b, "build", "-o", path, filepath.Join(corpus.Dir(b), "baseline", "main.go"))
	return program(path)
}

func (p program) run(b *testing.B, args ...string) string {
	cmd := exec.Command(string(p), args...)
	cmd.Env = append(cmd.Environ(), "GOMAXPROCS=1")
	output, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %v\n%s", cmd, err, output)
	}
	return string(output)
}

func (p program) solve(b *testing.B, date calendar.Date, text string) (answers [2]string, ns float64) {
	input := string(p) + ".txt"
	if err := store.WriteFile(input, []byte(text)); err != nil {
		b.Fatal(err)
	}
	if _, err := fmt.Sscan(p.run(b, "solve", date.String(), input), &answers[0], &answers[1], &ns); err != nil {
		b.Fatal(err)
	}
	return answers, ns
}

// city returns a generated input for 2023/17, with the baseline's answers.
func (p program) city(b *testing.B, side int) corpus.Case {
	n := strconv.Itoa(side)
	c := corpus.Case{Date: crucible, Name: "a city of side " + n, Text: strings.TrimSpace(p.run(b, "gen", crucible.String(), "1", n, n))}
	c.Answers, _ = p.solve(b, crucible, c.Text)
	return c
}
