package picture

import (
	"bufio"
	"context"
	"io"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/site/clock"
)

// A Key is an order to a [Player].
type Key int

// The keys.
const (
	Pause Key = iota // or go on
	Forward
	Back
	First
	Last
	Quit
	Interrupt
)

// keys holds what terminals send. A terminal in raw mode sends Ctrl-C as a byte.
var keys = map[string]Key{
	" ": Pause, "q": Quit, "\x03": Interrupt,
	".": Forward, "\x1b[C": Forward, "\x1bOC": Forward, ",": Back, "\x1b[D": Back, "\x1bOD": Back,
	"g": First, "\x1b[H": First, "\x1bOH": First, "\x1b[1~": First, "G": Last, "\x1b[F": Last, "\x1bOF": Last, "\x1b[4~": Last,
}

// ReadKeys sends the keys that are typed on a terminal, until it or ctx ends.
func ReadKeys(ctx context.Context, terminal io.Reader) <-chan Key {
	pressed := make(chan Key)
	go func() {
		in, typed := bufio.NewReader(terminal), ""
		for ctx.Err() == nil {
			b, err := in.ReadByte()
			if err != nil {
				return
			}
			typed = typed[max(len(typed)-3, 0):] + string(b) // as long as the longest key
			for sent, key := range keys {
				if strings.HasSuffix(typed, sent) {
					select {
					case pressed <- key:
					case <-ctx.Done():
					}
				}
			}
		}
	}()
	return pressed
}

// A Player shows frames in turn, and obeys keys.
type Player struct {
	Frames int // how many there are
	FPS    int
	Clock  clock.Clock
	Keys   <-chan Key // may be nil
	Show   func(frame int, paused bool)
}

// Play runs until the last frame has had its time, or a key or ctx ends it. It
// returns the frame that it ended on, and context.Canceled after Ctrl-C.
func (p Player) Play(ctx context.Context) (frame int, err error) {
	paused, due := false, p.Clock.Now()
	for {
		p.Show(frame, paused)
		due = due.Add(time.Second / time.Duration(p.FPS))
		key, pressed := p.wait(ctx, due, paused)
		switch {
		case ctx.Err() != nil:
			return frame, ctx.Err()
		case !pressed && frame == p.Frames-1:
			return frame, nil
		case !pressed:
			frame++
			continue
		}
		switch key {
		case Quit:
			return frame, nil
		case Interrupt:
			return frame, context.Canceled
		case Forward:
			frame = min(frame+1, p.Frames-1)
		case Back:
			frame = max(frame-1, 0)
		case First:
			frame = 0
		case Last:
			frame = p.Frames - 1
		}
		paused, due = !paused || key != Pause, p.Clock.Now()
	}
}

// wait returns the next key, unless the next frame is due first.
func (p Player) wait(ctx context.Context, due time.Time, paused bool) (key Key, pressed bool) {
	waiting, end := context.WithCancel(ctx)
	defer end()
	if !paused {
		go func() {
			_ = p.Clock.Sleep(waiting, due.Sub(p.Clock.Now())) // fails only once the wait is over
			end()
		}()
	}
	select {
	case key = <-p.Keys:
		return key, true
	case <-waiting.Done():
		return 0, false
	}
}
