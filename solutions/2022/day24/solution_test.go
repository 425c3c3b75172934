package day24

import (
	"testing"

	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2022, 24) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2022, 24) }
