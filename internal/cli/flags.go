package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/example"
)

// limitFlags are for every command that runs solutions.
func limitFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "timeout", Usage: "`TIME` for each part (one day: none; several: 60s)"},
		&cli.StringFlag{Name: "max-memory", Usage: "`SIZE` of memory for each part (8GiB)"},
	}
}

func partFlag() cli.Flag {
	return &cli.StringFlag{Name: "part", Aliases: []string{"p"}, Usage: "only this `PART`, 1 or 2"}
}

func paramFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "param", Usage: "set `NAME=N` for in.Param; can be repeated"}
}

func debugFlag() cli.Flag { return on("debug", "show what solutions write with in.Logf") }

func exampleFlag() cli.Flag { return on("example", "use the examples, not the input", "e") }
func offlineFlag() cli.Flag { return on("offline", "make no request to the site") }

func jsonFlag(each string) cli.Flag { return on("json", "print a line of JSON for each "+each) }

func inputFlag() cli.Flag {
	return &cli.StringFlag{Name: "input", Aliases: []string{"i"}, Usage: "read the input from `FILE`; - is stdin", TakesFile: true}
}

// checkFlags reports flags that make no sense together, or for several days.
func checkFlags(c *cli.Context, days []calendar.Date) error {
	for _, flag := range []string{"input", "submit", "show", "render", "cpuprofile", "memprofile"} {
		if c.IsSet(flag) && len(days) != 1 {
			return usagef("--%s is for one day; give a year and a day", flag)
		}
	}
	for _, pair := range [][2]string{
		{"example", "input"}, {"json", "quiet"}, {"json", "markdown"}, {"show", "json"}, {"show", "quiet"}, {"wait", "offline"},
		{"submit", "example"}, {"submit", "input"}, {"submit", "param"}, {"submit", "offline"}, {"submit", "show"}, {"submit", "render"},
	} {
		if c.IsSet(pair[0]) && c.IsSet(pair[1]) {
			return usagef("--%s does not go with --%s; drop one of them", pair[0], pair[1])
		}
	}
	if c.IsSet("input") && c.String("input") == "" {
		return usagef("--input is empty; give it a file, or - for stdin")
	}
	return checkPictureFlags(c)
}

func (v *solver) readPart(c *cli.Context) error {
	switch part := c.String("part"); {
	case !c.IsSet("part"):
		v.Parts = []int{1, 2}
	case part == "1" || part == "2":
		v.Parts = []int{int(part[0] - '0')}
	default:
		return fmt.Errorf("--part: want 1 or 2, got %q", part)
	}
	return nil
}

func (v *solver) readParams(c *cli.Context) (err error) {
	params := map[string]int{}
	for _, param := range c.StringSlice("param") {
		key, value, ok := strings.Cut(param, "=")
		if !ok {
			return fmt.Errorf("--param: want NAME=N, such as steps=6, got %q", param)
		}
		if params[key], err = example.ParseParam(key, value); err != nil {
			return fmt.Errorf("--param: %w", err)
		}
	}
	v.Params = example.SplitParams(params)
	return nil
}

func (v *solver) readLimits(c *cli.Context) (err error) {
	if text := c.String("timeout"); c.IsSet("timeout") {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		if v.options.Timeout, err = time.ParseDuration(text); err != nil || v.options.Timeout < 0 {
			return fmt.Errorf("--timeout: want a time such as 30s or 2m, or 0 for none, got %q", c.String("timeout"))
		}
	}
	if text := c.String("max-memory"); c.IsSet("max-memory") {
		if v.options.MaxMemory, err = human.ParseBytes(text); err != nil {
			return fmt.Errorf("--max-memory: %w", err)
		}
		if size := v.options.MaxMemory; size > 0 && size < 8<<20 {
			return fmt.Errorf("--max-memory: %s is less than any Go program needs; give a size such as 512MiB", human.Bytes(size))
		}
	}
	return nil
}
