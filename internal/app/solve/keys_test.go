package solve_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/solve"
	"github.com/aoc/aoc/internal/app/submit"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/apptest"
)

// A steered is a watch in progress, whose notes can be waited for.
type steered struct {
	app.Notes
	t     *testing.T
	world *apptest.World
	keys  chan rune
	said  chan string
}

func (s *steered) Hintf(format string, args ...any)  { s.said <- fmt.Sprintf(format, args...) }
func (s *steered) Warnf(format string, args ...any)  { s.Hintf(format, args...) }
func (s *steered) Errorf(format string, args ...any) { s.Hintf(format, args...) }

// rightWorld is a world whose input gives the answers that the site wants.
func rightWorld(t *testing.T) *apptest.World {
	w := world(t)
	w.Write(input, strings.Repeat("x", 100))
	w.Set("AOC_AUTO_DOWNLOAD", "false")
	return w
}

func steer(t *testing.T, w *apptest.World, changes ...func(*solve.Options)) *steered {
	s := &steered{w.Notes, t, w, make(chan rune), make(chan string, 100)}
	w.Notes = s
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan struct{})
	t.Cleanup(func() { cancel(); <-ended })
	go func() {
		defer close(ended)
		_ = solver(w, changes...).Watch(ctx, func() { s.Hintf("again") }, solve.Keys{
			Pressed: s.keys,
			Ask:     func(question string) { s.Hintf("%s", question) },
			Submit: func(ctx context.Context, r runner.Result, doubt string) error {
				return submit.Shown(ctx, w.Env, r, doubt, func(r submit.Result) { s.Hintf("right: %t", r.Right) })
			},
			Diagnose: func(ctx context.Context) error { s.Hintf("diagnosing"); <-ctx.Done(); return nil },
		})
	}()
	return s
}

// after presses keys, and waits for notes that hold some texts, in order.
func (s *steered) after(keys string, texts ...string) {
	s.t.Helper()
	for _, key := range keys {
		s.keys <- key
	}
	var seen []string
	for len(texts) > 0 {
		select {
		case note := <-s.said:
			if seen = append(seen, note); strings.Contains(note, texts[0]) {
				texts = texts[1:]
			}
		case <-time.After(time.Minute):
			s.t.Fatalf("after %q, no note has %q: %q", keys, texts[0], seen)
		}
	}
}

// sent checks all the answers that the site has had.
func (s *steered) sent(want ...string) {
	s.t.Helper()
	var got []string
	for _, r := range slices.DeleteFunc(s.world.Site.Requests(), func(r sitetest.Request) bool { return r.Method != http.MethodPost }) {
		got = append(got, r.Form.Get("level")+":"+r.Form.Get("answer"))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the site had %q, want %q", got, want)
	}
}

func TestSSendsEachAnswerOnTheScreenAfterAYes(t *testing.T) {
	s := steer(t, rightWorld(t))
	s.after("", "s submits")
	s.after("ysn", "send 100 as the answer to 2023/07 part 1?", "not sent")
	s.after("s\nssy", "not sent", "not sent")
	s.sent()
	s.after("Sy", "right: true", "watching")
	s.after("sy", "send 200 as the answer to 2023/07 part 2?", "right: true", "watching")
	s.after("sy", "has accepted 200 for part 2")
	s.sent("1:100", "2:200")
}

func TestTheGuardsHoldInAWatch(t *testing.T) {
	w := rightWorld(t)
	w.Write(input, "short")
	s := steer(t, w)
	s.after("", "watching")
	s.after("sy", "right: false", "watching")
	s.after("sy", "already rejected 5")
	s.sent("1:5")
}

func TestAPart2ThatLeansOnPart1IsHeldBack(t *testing.T) {
	w := rightWorld(t)
	length := w.Solve
	w.Solve = func(task *runner.Task, part int) string {
		return length(task, part) + strings.Repeat("0", 2-len(task.Parts))
	}
	s := steer(t, w)
	s.after("", "watching")
	s.after("sy", "right: true", "watching")
	s.after("sy", "gives 200 after part 1")
	s.sent("1:100")
}

func TestAnAnswerIsNotSentOnceAFileHasChanged(t *testing.T) {
	for _, file := range []string{"solutions/2023/day07/solution.go", input} {
		for _, hasty := range []bool{false, true} {
			t.Run(fmt.Sprint(file, hasty), func(t *testing.T) {
				w := rightWorld(t)
				s := steer(t, w)
				s.after("", "watching")
				s.after("s", "send 100")
				if w.Write(file, "package day07 // changed"); hasty { // before the watcher tells of it
					s.after("y")
				}
				s.after("", "a file has changed", "again", "watching")
				s.after("yr", "again")
				s.sent()
			})
		}
	}
}

func TestOnlyAnAnswerToTheStoredInputIsOffered(t *testing.T) {
	for want, change := range map[string]func(*solve.Options){
		"with --example": func(o *solve.Options) { o.Examples = true },
		"with --input":   func(o *solve.Options) { o.Inputs = []string{input} },
		"with --param":   func(o *solve.Options) { o.Params[1] = map[string]string{"steps": "1"} },
		"with --variant": func(o *solve.Options) { o.Variant = solve.AllVariants },
		"with --offline": offline,
	} {
		t.Run(want, func(t *testing.T) {
			s := steer(t, rightWorld(t), change)
			s.after("", "changes; d diagnoses")
			s.after("syr", want, "again")
			s.sent()
		})
	}
	w := rightWorld(t)
	s := steer(t, w)
	s.after("", "watching")
	w.Write(examples+"1.want", "part1=4\n")
	s.after("", "skipped the input", "watching")
	s.after("syr", "no answer to the input since the last save", "again")
	s.sent()
}

func TestADiagnosisGivesWayToTheNextRound(t *testing.T) {
	w := rightWorld(t)
	s := steer(t, w)
	s.after("d", "diagnosing")
	s.after("r", "again", "watching")
	s.after("d", "diagnosing")
	w.Write(input, "new")
	s.after("", "again", "watching")
}
