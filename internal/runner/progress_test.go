package runner

import (
	"testing"
	"time"

	"github.com/aoc/aoc/internal/shipped/wire"
)

func TestPace(t *testing.T) {
	var p pace
	for i, c := range []struct {
		part, second, done, total int
		want                      Progress
	}{
		{1, 60, 0, 100, Progress{}}, // a minute went on setting up
		{1, 70, 25, 100, Progress{0.25, 30 * time.Second}},
		{1, 80, 0, 10, Progress{}}, // a second loop
		{1, 81, 5, 10, Progress{0.5, time.Second}},
		{1, 82, 12, 10, Progress{1, 0}},
		{2, 1, 50, 100, Progress{0.5, 0}},
		{2, 2, 60, 0, Progress{}},
		{2, 3, 61, 1 << 62, Progress{61.0 / (1 << 62), 1 << 62}},
	} {
		if got := p.take(wire.Report{Part: c.part, Elapsed: time.Duration(c.second) * time.Second, Done: c.done, Total: c.total}); got != c.want {
			t.Errorf("report %d gives %+v, want %+v", i, got, c.want)
		}
	}
}
