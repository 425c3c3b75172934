// Package benchlog remembers each day's last benchmark, to compare the next with.
package benchlog

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/internal/store"
)

const version = 1

// leastNoise is what two runs of the same code differ by, however steady each is.
const leastNoise = 0.05

// A Mark is the outcome of one benchmark.
type Mark struct {
	Median time.Duration `json:"median_ns"`
	Spread time.Duration `json:"spread_ns"` // half the range of the rounds' medians
}

// MarkOf summarises a timing.
func MarkOf(t wire.Timing) Mark { return Mark{max(t.Median, 1), (t.High - t.Low) / 2} }

// Since returns the change from an earlier mark as a fraction of it, and whether
// the spreads of the two could account for that.
func (m Mark) Since(earlier Mark) (change float64, noise bool) {
	base := float64(earlier.Median)
	change = float64(m.Median-earlier.Median) / base
	return change, math.Abs(change) <= max(leastNoise, float64(m.Spread+earlier.Spread)/base)
}

type file struct {
	Marks map[string]Mark `json:"marks"` // by the input's hash, the parts and their parameters
}

// Swap stores the mark for some parts of a task in the inputs folder dir, and
// returns the one that it replaces, which is zero if there was none.
func Swap(dir string, task *runner.Task, parts []int, mark Mark) (previous Mark, err error) {
	words := []string{ledger.Key(task.Text)}
	for _, part := range parts {
		words = append(words, fmt.Sprint("part", part))
		if params := task.Want.Params[part-1]; len(params) > 0 {
			words = append(words, fmt.Sprint(params))
		}
	}
	key := strings.Join(words, " ")
	err = store.Update(filepath.Join(dir, task.Date.Path()+".bench.json"), version, func(f *file) error {
		if f.Marks == nil {
			f.Marks = map[string]Mark{}
		}
		previous, f.Marks[key] = f.Marks[key], mark
		return nil
	})
	return previous, err
}
