package choose_test

import (
	"testing"
	"time"

	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/testkit/apptest"
	"github.com/aoc/aoc/internal/testkit/clocktest"
)

func TestWhatIsImplied(t *testing.T) {
	w := apptest.New(t)
	w.Write("solutions/2022/day03/solution.go", "package day03\n")
	written := func(all bool, want string, args ...string) {
		t.Helper()
		days, err := w.Choose(args...).Written(all)
		w.Logf("%v", days)
		w.Told(err, want)
	}
	written(false, `^\[2023/07\]\nok$`)
	written(true, `^\[2022/03 2023/07\]\nok$`)
	written(false, `^\[2022/03\]\nok$`, "2022")
	written(false, "no day of 2021 has a solution; start one with aoc new 2021 1$", "2021")
	written(false, "2023/03 has no solution", "3")
	written(true, "--all and a day", "2022/3")

	w.Dir = w.Workspace.Path("solutions/2022/day03")
	written(false, `^\[2022/03\]\nok$`)
	written(false, "2022/04 has no solution", "4")

	w.Dir, w.Clock = w.Workspace.Root, clocktest.New(apptest.Day.Unlock().AddDate(0, 6, 0))
	written(false, "^taking .*, the day edited last\n.*ok$")
}

func TestTonight(t *testing.T) {
	for _, c := range []struct {
		after time.Duration
		wait  bool
		want  int
	}{{time.Minute, true, 7}, {time.Hour, true, 8}, {23 * time.Hour, false, 7}, {-6*24*time.Hour - time.Hour, true, 1}} {
		if got, ok := choose.Tonight(apptest.Day.Unlock().Add(c.after), c.wait); !ok || got.Day != c.want {
			t.Errorf("%+v: got %v, %v", c, got, ok)
		}
	}
}
