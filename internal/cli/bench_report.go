package cli

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/runner"
)

// jsonMeasurement's fields are a promise to scripts.
type jsonMeasurement struct {
	Year        int    `json:"year"`
	Day         int    `json:"day"`
	Input       string `json:"input"`
	Example     bool   `json:"example"`
	Part1       string `json:"part1,omitempty"`
	Part2       string `json:"part2,omitempty"`
	MedianNS    int64  `json:"median_ns"`
	SpreadNS    int64  `json:"spread_ns"`
	Repeats     int    `json:"repeats"`
	Allocs      int64  `json:"allocs"`
	Bytes       int64  `json:"bytes"`
	PreviousNS  int64  `json:"previous_ns,omitempty"`
	WithinNoise *bool  `json:"within_noise,omitempty"`
}

func (m measurement) json() jsonMeasurement {
	var answers [2]string
	for _, result := range m.answered {
		answers[result.Part-1] = result.Answer.Text
	}
	line := jsonMeasurement{
		Year: m.task.Date.Year, Day: m.task.Date.Day, Input: m.task.Name, Example: m.task.Example != "",
		Part1: answers[0], Part2: answers[1], MedianNS: int64(m.Median), SpreadNS: int64(m.Spread),
		Repeats: m.timing.Repeats, Allocs: m.timing.Allocs, Bytes: m.timing.Bytes, PreviousNS: int64(m.previous.Median),
	}
	if m.previous.Median > 0 {
		_, noise := m.Since(m.previous)
		line.WithinNoise = &noise
	}
	return line
}

func (m measurement) spread() string {
	return fmt.Sprintf("±%.1f%%", 100*float64(m.Spread)/float64(m.Median))
}

// change returns the change since the last run, as in "12% faster", and a
// colour for it.
func (m measurement) change(out *stream) (text string, paint func(string) string) {
	if m.previous.Median <= 0 {
		return "", out.faint
	}
	change, noise := m.Since(m.previous)
	switch percent := math.Abs(100 * change); {
	case noise:
		return "within noise", out.faint
	case change < 0:
		return fmt.Sprintf("%.0f%% faster", percent), out.green
	default:
		return fmt.Sprintf("%.0f%% slower", percent), out.red
	}
}

// caveat says how the measurement falls short of both parts on a real input.
func (m measurement) caveat() string {
	var caveats []string
	if m.task.Example != "" {
		caveats = append(caveats, "example")
	}
	if len(m.answered) == 1 {
		caveats = append(caveats, fmt.Sprint("part ", m.answered[0].Part))
	}
	if caveats == nil {
		return ""
	}
	return " (" + strings.Join(caveats, ", ") + ")"
}

func printMeasurement(out *stream, m measurement) {
	printHeading(out, m.task, m.title)
	for _, r := range m.answered {
		verdict := ""
		if r.Status == runner.Correct {
			verdict = "  " + paintStatus(out, r.Status)
		}
		fmt.Fprintf(out, "  Part %d  %s%s\n", r.Part, answerCell(r), verdict)
	}
	fmt.Fprintf(out, "  Median  %s %s over %d repeats\n", out.bold(human.Duration(m.Median)), m.spread(), m.timing.Repeats)
	fmt.Fprintf(out, "  Memory  %s in %s\n", human.Bytes(m.timing.Bytes), plural(int(m.timing.Allocs), "allocation"))
	if change, paint := m.change(out); change != "" {
		fmt.Fprintf(out, "  Change  %s; the last run took %s\n", paint(change), human.Duration(m.previous.Median))
	}
}

func printBars(out *stream, all []measurement) {
	const layout, taken = "%-7s  %7s  %6s  %7s  %s  %s", 50
	var slowest time.Duration
	room, _ := out.size()
	caveats := 0
	for _, m := range all {
		slowest, caveats = max(slowest, m.Median), max(caveats, len(m.caveat()))
	}
	room = max(min(room, 100)-taken-caveats, 1)
	fmt.Fprintln(out, out.faint(strings.TrimSpace(fmt.Sprintf(layout, "Day", "Median", "Spread", "Allocs", "Change", ""))))
	for _, m := range all {
		change, paint := m.change(out)
		fmt.Fprintf(out, layout+"%s\n", m.task.Date, human.Duration(m.Median), m.spread(), fmt.Sprint(m.timing.Allocs),
			paint(change)+pad(change, 12), out.cyan(bar(float64(room)*float64(m.Median)/float64(slowest))), out.yellow(m.caveat()))
	}
	fmt.Fprintln(out, out.bold(fmt.Sprintf("%-7s  %7s", "Total", human.Duration(total(all)))))
}

// bar returns blocks that fill some columns, to the nearest eighth but never none.
func bar(columns float64) string {
	eighths := max(int(math.Round(8*columns)), 1)
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

func printMarkdown(out *stream, all []measurement) {
	fmt.Fprint(out, "| Day | Puzzle | Median | Spread | Memory | Allocations |\n|---|---|--:|--:|--:|--:|\n")
	for _, m := range all {
		fmt.Fprintf(out, "| %s | %s | %s | %s | %s | %d |\n", m.task.Date, strings.TrimSpace(strings.ReplaceAll(m.title, "|", `\|`)+m.caveat()),
			human.Duration(m.Median), m.spread(), human.Bytes(m.timing.Bytes), m.timing.Allocs)
	}
	if len(all) > 1 {
		fmt.Fprintf(out, "| **Total** | | **%s** | | | |\n", human.Duration(total(all)))
	}
}

func total(all []measurement) (sum time.Duration) {
	for _, m := range all {
		sum += m.Median
	}
	return sum
}
