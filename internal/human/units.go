// Package human reads and writes sizes, times and text as people do.
package human

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// Duration returns d to three figures, as in "2.10 ms".
func Duration(d time.Duration) string {
	if d >= 100*time.Second {
		return d.Round(time.Second).String()
	}
	return scaled(float64(d), 1000, "ns", "µs", "ms", "s")
}

// Span spells a wait in its two largest units, as "4m 38s" or "3d 2h". Part of
// a second counts as one.
func Span(d time.Duration) string {
	s := int64((d-1)/time.Second) + 1
	switch {
	case d <= 0:
		return "0s"
	case s < 60:
		return fmt.Sprintf("%ds", s)
	case s < 3600:
		return fmt.Sprintf("%dm %ds", s/60, s%60)
	case s < 86400:
		return fmt.Sprintf("%dh %dm", s/3600, s%3600/60)
	}
	return fmt.Sprintf("%dd %dh", s/86400, s%86400/3600)
}

// Bytes returns a size to three figures at most, as in "1.5 MiB".
func Bytes(n int64) string {
	number, unit, _ := strings.Cut(scaled(float64(n), 1024, "B", "KiB", "MiB", "GiB", "TiB"), " ")
	if strings.Contains(number, ".") {
		number = strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
	}
	return number + " " + unit
}

func scaled(x, step float64, names ...string) string {
	i := 0
	for ; x >= step-0.5 && i < len(names)-1; i++ {
		x /= step
	}
	decimals := 0
	switch {
	case i == 0:
	case x < 9.995:
		decimals = 2
	case x < 99.95:
		decimals = 1
	}
	return fmt.Sprintf("%.*f %s", decimals, x, names[i])
}

// ParseBytes reads a size such as 512MiB, 2G or 1.5 GB, all in powers of 1024,
// or a plain number of bytes.
func ParseBytes(text string) (int64, error) {
	number := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "b")
	scale := 1.0
	for i, prefix := range []string{"k", "m", "g", "t"} {
		if rest, ok := strings.CutSuffix(strings.TrimSuffix(number, "i"), prefix); ok {
			number, scale = rest, math.Pow(1024, float64(i+1))
			break
		}
	}
	x, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if x *= scale; err != nil || !(x >= 0 && x < math.MaxInt64) {
		return 0, fmt.Errorf("want a size such as 512MiB or 2GiB, got %q", text)
	}
	return int64(x), nil
}

// Plural returns a count and its noun, as in "2 days".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Typed returns a date as it is typed: 2023 17.
func Typed(date calendar.Date) string { return fmt.Sprintf("%d %d", date.Year, date.Day) }
