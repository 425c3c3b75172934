package view

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"

	"github.com/aoc/aoc/internal/cli/view/picture"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/store"
)

// Pictures says what to do with the frames that a day draws.
type Pictures struct {
	Show   bool
	Render string // a .png or .gif file to write
	FPS    int
	Clock  clock.Clock
}

// Pictures renders and shows what the results of one day drew.
func (c *Console) Pictures(ctx context.Context, o Pictures, results []runner.Result) error {
	var frames []wire.Frame
	for _, result := range results {
		frames = append(frames, result.Frames...)
	}
	if len(frames) == 0 {
		c.Warnf("%s draws nothing, so there is no picture; a solution adds frames with in.Draw", results[0].Task.Date)
		return nil
	}
	if path := o.Render; path != "" {
		stop := c.Busy("drawing " + path)
		err := render(path, frames, o.FPS)
		if stop(); err != nil {
			return err
		}
		c.Hintf("wrote %s", path)
	}
	if !o.Show {
		return nil
	}
	last := frames[len(frames)-1]
	if !c.out.terminal {
		fmt.Fprintln(c.out, strings.TrimRight(strings.Join(append(picture.Plain(last), human.Line(last.Caption)), "\n"), "\n"))
		return nil
	}
	screen := picture.Screen{Bounds: picture.Bounds(frames), Depth: c.colorDepth()}
	if len(frames) > 1 {
		if err := c.play(ctx, screen, frames, o); err != nil {
			return err
		}
	}
	// The last frame stays, with room for the answers above it and a prompt below.
	fmt.Fprintln(c.out, strings.Join(c.fitted(screen, last, last.Caption, 5), "\n"))
	return nil
}

func render(path string, frames []wire.Frame, fps int) (err error) {
	var file bytes.Buffer
	if strings.EqualFold(filepath.Ext(path), ".png") {
		err = picture.WritePNG(&file, frames[len(frames)-1])
	} else {
		_, err = picture.WriteGIF(&file, frames, fps)
	}
	if err != nil {
		return err
	}
	return store.WriteFile(path, file.Bytes())
}

func (c *Console) colorDepth() picture.Depth {
	switch term := os.Getenv("COLORTERM"); {
	case !c.out.colored:
		return picture.NoColor
	case term == "truecolor" || term == "24bit":
		return picture.TrueColor
	}
	return picture.Color256
}

// fitted returns a frame and its caption, as large as leaves some rows of the
// window spare.
func (c *Console) fitted(screen picture.Screen, f wire.Frame, caption string, spare int) []string {
	width, height := c.out.size()
	screen.Width, screen.Height = width, height-spare-1
	return append(screen.Lines(f), runewidth.Truncate(human.Line(caption), width, ""))
}

// play animates frames on the terminal's alternate screen, and restores it.
func (c *Console) play(ctx context.Context, screen picture.Screen, frames []wire.Frame, o Pictures) error {
	const (
		enter, leave  = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l" // screen, cursor, wrapping
		hold, release = "\x1b[?2026h", "\x1b[?2026l"                                          // a frame appears at once, where that is understood
		home          = "\x1b[H"
		clearBelow    = "\x1b[J"
		clearLine     = "\x1b[2K"
	)
	fmt.Fprint(c.out, enter)
	defer fmt.Fprint(c.out, leave)
	start := o.Clock.Now()
	for i, f := range frames {
		lines := c.fitted(screen, f, fmt.Sprintf("%d/%d %s", i+1, len(frames), f.Caption), 0)
		fmt.Fprint(c.out, hold+home+clearLine+strings.Join(lines, "\n"+clearLine)+clearBelow+release)
		due := start.Add(time.Duration(i+1) * time.Second / time.Duration(o.FPS))
		if err := o.Clock.Sleep(ctx, due.Sub(o.Clock.Now())); err != nil {
			return err
		}
	}
	return nil
}
