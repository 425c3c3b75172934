package day15

import (
	"testing"

	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2021, 15) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2021, 15) }
