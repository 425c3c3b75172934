package parse_test

import (
	"strings"
	"testing"

	"github.com/aoc/aoc/utils/parse"
)

const probe = "Probe at x=2716054, y=-1830927: its nearest relay is at x=3018, y=25"

func BenchmarkScan(b *testing.B) {
	var n [4]int
	var name string
	var words []string
	for b.Loop() {
		parse.MustScan(probe, "Probe at x={}, y={}: its nearest relay is at x={}, y={}", &n[0], &n[1], &n[2], &n[3])
		parse.MustScan("12-80,7-45", "{}-{},{}-{}", &n[0], &n[1], &n[2], &n[3])
		parse.MustScan("sleigh (70) -> sack, bell", "{} ({}) -> {}", &name, &n[0], &words)
	}
}

func BenchmarkInts(b *testing.B) {
	for b.Loop() {
		parse.Must(parse.Ints(probe))
	}
}

func BenchmarkIntRows(b *testing.B) {
	text := strings.Repeat("12-80,7-45\n", 1000)
	for b.Loop() {
		parse.Must(parse.IntRows(text))
	}
}
