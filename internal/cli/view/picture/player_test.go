package picture

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/aoc/aoc/internal/site/clock"
)

func TestPlayerObeysKeys(t *testing.T) {
	// A frame lasts 100 ms, and the typing starts in the second. A star is a paused frame.
	for typed, want := range map[string]string{
		"":                     "0 1 2 3 4 ends on 4, <nil>",
		"x\x1b[A":              "0 1 2 3 4 ends on 4, <nil>",
		"q":                    "0 1 ends on 1, <nil>",
		"\x03":                 "0 1 ends on 1, context canceled",
		" ":                    "0 1 1* ends on 1, context deadline exceeded",
		" . ":                  "0 1 1* 2* 2 3 4 ends on 4, <nil>",
		"\x1b[D,\x1b[C\x1bOCq": "0 1 0* 0* 1* 2* ends on 2, <nil>",
		"G.\x1b[1~q":           "0 1 4* 4* 0* ends on 0, <nil>",
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			terminal, keyboard := io.Pipe()
			defer func() { check(t, keyboard.Close()) }()
			time.AfterFunc(150*time.Millisecond, func() { fmt.Fprint(keyboard, typed) })
			var got strings.Builder
			frame, err := Player{Frames: 5, FPS: 10, Clock: clock.System{}, Keys: ReadKeys(ctx, terminal), Show: func(frame int, paused bool) {
				fmt.Fprint(&got, frame, map[bool]string{false: " ", true: "* "}[paused])
			}}.Play(ctx)
			if fmt.Fprintf(&got, "ends on %d, %v", frame, err); got.String() != want {
				t.Errorf("%q: got %s, want %s", typed, &got, want)
			}
		})
	}
}
