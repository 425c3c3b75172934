package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/app/solve"
	"github.com/aoc/aoc/internal/human"
)

// printVariants shows the variants of one day side by side.
func printVariants(out *stream, all []solve.Measurement) {
	const layout, taken = "  %s  %7s  %7s  %8s  %7s  %s  %s", 54
	printAnswers(out, all[0])
	var slowest time.Duration
	names := len("Variant")
	for _, m := range all {
		slowest, names = max(slowest, m.Median), max(names, len(m.Task.Variant))
	}
	room, _ := out.size()
	room = max(min(room, 100)-taken-names, 1)
	fmt.Fprintln(out, out.faint(strings.TrimRight(fmt.Sprintf(layout, cell("Variant", names), "Median", "Spread", "Memory", "Ratio", "Change", ""), " ")))
	for _, m := range all {
		times := ratio(m.Ratio)
		if m.Task.Variant == "" {
			times = ratio(1)
		} else if m.Ratio == 0 && len(m.Answered) == 1 { // it would not compare like with like
			times = fmt.Sprint("part ", m.Answered[0].Part)
		}
		change, paint := trend(out, m)
		fmt.Fprintf(out, layout+"\n", cell(cmp.Or(m.Task.Variant, solve.MainVariant), names), human.Duration(m.Median), spread(m),
			human.Bytes(m.Timing.Bytes), times, paint(change)+pad(change, 12), out.cyan(bar(float64(room)*float64(m.Median)/float64(slowest))))
	}
}

// ratio returns a variant's time over the main solution's, or "" for 0.
func ratio(r float64) string {
	switch {
	case r == 0:
		return ""
	case r >= 99.95:
		return fmt.Sprintf("%.0f×", r)
	case r >= 9.995:
		return fmt.Sprintf("%.1f×", r)
	case r >= 0.1:
		return fmt.Sprintf("%.2f×", r)
	}
	return fmt.Sprintf("1/%.0f×", 1/r)
}
