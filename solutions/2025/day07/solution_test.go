package day07

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/daytest"
	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2025, 7) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2025, 7) }

func TestAgreesWithReference(t *testing.T) {
	daytest.Agrees(t, 2025, 7, reference, func(t *rapid.T) []string {
		return daytest.Grid(t, 14, rapid.SampledFrom([]string{".^", "...^", "^"}).Draw(t, "cells"), "S")
	})
}

func TestRefusesMalformedInput(t *testing.T) {
	daytest.Refuses(t, 2025, 7, map[string]string{
		"":         "1:1: want a grid",
		".S.\n.|.": `2:2: want one of ".^S", got '|'`,
		".S.\n.^":  "2:3: ragged row",
		"...\n.^.": "1:1: want one 'S' in the grid, got none",
		".S.\nS^.": "2:1: want one 'S' in the grid, got a second",
	}, 1, 2)
	// Every two rows treble the timelines.
	tall := "..S.." + strings.Repeat("\n^.^.^\n.^.^.", 50)
	daytest.Refuses(t, 2025, 7, map[string]string{tall: "1:3: cannot count the timelines: the number of paths is too large"}, 2)
}

// reference carries the number of timelines in each column down, row by row.
func reference(rows []string) (splits, timelines int) {
	columns := map[int]int{}
	for _, row := range rows {
		below := map[int]int{}
		for x, n := range columns {
			if 0 <= x && x < len(row) && row[x] == '^' {
				splits++
				below[x-1] += n
				below[x+1] += n
			} else {
				below[x] += n
			}
		}
		if x := strings.Index(row, "S"); x >= 0 {
			below[x] = 1
		}
		columns = below
	}
	for _, n := range columns {
		timelines += n
	}
	return splits, timelines
}
