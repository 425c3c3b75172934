package day16

import (
	"testing"

	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2024, 16) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2024, 16) }
