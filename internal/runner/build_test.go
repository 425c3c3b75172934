package runner_test

import (
	"io"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/testkit/trial"
)

const vendored = `
-- solutions/2020/day01/solution.go --
package day01

import (
	"advent/utils"

	"github.com/aoc/aoc/puzzle"
)

func init() { puzzle.Register[Solution](2020, 1) }

type Solution struct{}

func (Solution) Part1(*puzzle.Input) (any, error) { return utils.Tagged, nil }
func (Solution) Part2(*puzzle.Input) (any, error) { return utils.First(nil), nil }
-- utils/utils.go --
//go:build mine

package utils

const Tagged = 7

func First(list []int) int { return list[0] }
-- solutions/2020/day02/solution.go --
package day02

var _ = missing
`

func TestBuildsInSpiteOfVendoringAndGOFLAGS(t *testing.T) {
	t.Parallel()
	ws := trial.Workspace(t, vendored)
	vendor := exec.Command("go", "mod", "vendor")
	vendor.Dir, vendor.Env = ws.Root, trial.Environ()
	if output, err := vendor.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	var prints strings.Builder
	good, broken := calendar.Date{Year: 2020, Day: 1}, calendar.Date{Year: 2020, Day: 2}
	options := runner.Options{Prints: &prints, Environ: append(trial.Environ(),
		"GOFLAGS=-trimpath -tags=mine -json -n -x -v -work -a -cover -covermode=atomic -buildmode=archive -mod=vendor -o=elsewhere")}
	r := runner.New(ws, []calendar.Date{good, broken}, options)
	defer r.Close()

	results := r.Run(t.Context(), &runner.Task{Date: good, Parts: []int{1, 2}, Text: "x"}, runner.Observer{}).Results
	if results[0].Answer.Text != "7" || prints.Len() > 0 {
		t.Errorf("part 1 gave %+v, and printed %q", results[0], &prints)
	}
	if got := results[1].Problem; !strings.HasPrefix(got, "utils/utils.go:7: panic: ") || !strings.HasSuffix(got, "from solutions/2020/day01/solution.go:14") {
		t.Errorf("part 2 failed with %q", got)
	}
	err := r.Build(t.Context(), broken)
	if want := "solutions/2020/day02/solution.go:3:9: undefined: missing"; err == nil || strings.ReplaceAll(err.Error(), `\`, "/") != want {
		t.Errorf("got %v, want %s", err, want)
	}

	packages, err := r.Packages(t.Context(), good)
	var own []string
	for _, p := range packages {
		if p.Own {
			own = append(own, p.ImportPath)
		}
	}
	if got, want := strings.Join(own, " "), "advent/utils advent/solutions/2020/day01"; got != want || err != nil {
		t.Errorf("the solver's packages are %q, %v; want %q", got, err, want)
	}
}

func TestTheRaceDetectorNeedsACompiler(t *testing.T) {
	t.Parallel()
	ws := trial.Workspace(t, "")
	for _, lack := range [][]string{{"CGO_ENABLED=0"}, {"CGO_ENABLED=1", "CC=no-such-compiler -O2"}} {
		r := runner.New(ws, nil, runner.Options{Prints: io.Discard, Environ: append(trial.Environ(), lack...)})
		if err := r.CheckRaceDetector(t.Context()); (err == nil) != (runtime.GOOS == "darwin") {
			t.Errorf("with %s, got %v", lack, err)
		}
	}
}
