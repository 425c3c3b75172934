package cli

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/cli/view/picture"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/wire"
	"github.com/aoc/aoc/internal/store"
)

func pictureFlags() []cli.Flag {
	return []cli.Flag{
		on("show", "play what the day draws, in the terminal"),
		&cli.StringFlag{Name: "render", Usage: "write what it draws to a .png or .gif `FILE`", TakesFile: true},
		&cli.IntFlag{Name: "fps", Value: 30, Base: 10, Usage: "`N` frames a second, for --show and .gif (30)"},
	}
}

func wantsPictures(c *cli.Context) bool { return c.Bool("show") || c.IsSet("render") }

func checkPictureFlags(c *cli.Context) error {
	if fps := c.Int("fps"); c.IsSet("fps") && fps < 1 {
		return usagef("--fps: want 1 or more, got %d", fps)
	}
	if !c.IsSet("render") {
		return nil
	}
	path := c.String("render")
	if ext := strings.ToLower(filepath.Ext(path)); ext != ".png" && ext != ".gif" {
		return usagef("--render: want a name that ends in .png (the last frame) or .gif (all of them), got %q", path)
	}
	return checkOutputFile("render", path)
}

// showPictures does --render and --show for the results of one day.
func (s *session) showPictures(c *cli.Context, results []runner.Result) error {
	var frames []wire.Frame
	for _, result := range results {
		frames = append(frames, result.Frames...)
	}
	if len(frames) == 0 {
		s.warnf("%s draws nothing, so there is no picture; a solution adds frames with in.Draw", results[0].Task.Date)
		return nil
	}
	if path := c.String("render"); path != "" {
		stop := s.tick("drawing " + path)
		err := render(path, frames, c.Int("fps"))
		if stop(); err != nil {
			return err
		}
		s.hintf("wrote %s", path)
	}
	if !c.Bool("show") {
		return nil
	}
	last := frames[len(frames)-1]
	if !s.out.terminal {
		fmt.Fprintln(s.out, strings.TrimRight(strings.Join(append(picture.Plain(last), human.Line(last.Caption)), "\n"), "\n"))
		return nil
	}
	screen := picture.Screen{Bounds: picture.Bounds(frames), Depth: s.colorDepth()}
	if len(frames) > 1 {
		if err := s.play(c.Context, screen, frames, c.Int("fps")); err != nil {
			return err
		}
	}
	// The last frame stays, with room for the answers above it and a prompt below.
	fmt.Fprintln(s.out, strings.Join(s.fitted(screen, last, last.Caption, 5), "\n"))
	return nil
}

func render(path string, frames []wire.Frame, fps int) (err error) {
	var file bytes.Buffer
	if strings.EqualFold(filepath.Ext(path), ".png") {
		err = picture.WritePNG(&file, frames[len(frames)-1])
	} else {
		err = picture.WriteGIF(&file, frames, fps)
	}
	if err != nil {
		return err
	}
	return store.WriteFile(path, file.Bytes())
}

func (s *session) colorDepth() picture.Depth {
	switch term := os.Getenv("COLORTERM"); {
	case !s.out.colored:
		return picture.NoColor
	case term == "truecolor" || term == "24bit":
		return picture.TrueColor
	}
	return picture.Color256
}

// fitted returns a frame and its caption, as large as leaves some rows of the
// window spare.
func (s *session) fitted(screen picture.Screen, f wire.Frame, caption string, spare int) []string {
	width, height := s.out.size()
	screen.Width, screen.Height = width, height-spare-1
	return append(screen.Lines(f), runewidth.Truncate(human.Line(caption), width, ""))
}

// play animates frames on the terminal's alternate screen, and restores it.
func (s *session) play(ctx context.Context, screen picture.Screen, frames []wire.Frame, fps int) error {
	const (
		enter, leave  = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l" // screen, cursor, wrapping
		hold, release = "\x1b[?2026h", "\x1b[?2026l"                                          // a frame appears at once, where that is understood
		home          = "\x1b[H"
		clearBelow    = "\x1b[J"
		clearLine     = "\x1b[2K"
	)
	fmt.Fprint(s.out, enter)
	defer fmt.Fprint(s.out, leave)
	start := s.clock.Now()
	for i, f := range frames {
		lines := s.fitted(screen, f, fmt.Sprintf("%d/%d %s", i+1, len(frames), f.Caption), 0)
		fmt.Fprint(s.out, hold+home+clearLine+strings.Join(lines, "\n"+clearLine)+clearBelow+release)
		due := start.Add(time.Duration(i+1) * time.Second / time.Duration(fps))
		if err := s.clock.Sleep(ctx, due.Sub(s.clock.Now())); err != nil {
			return err
		}
	}
	return nil
}
