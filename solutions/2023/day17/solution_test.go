package day17

import (
	"testing"

	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2023, 17) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2023, 17) }
