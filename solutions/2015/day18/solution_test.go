package day18

import (
	"testing"

	"github.com/aoc/aoc/puzzle/puzzletest"
)

func TestExamples(t *testing.T) { puzzletest.Examples(t, 2015, 18) }

func BenchmarkSolution(b *testing.B) { puzzletest.Benchmark(b, 2015, 18) }
