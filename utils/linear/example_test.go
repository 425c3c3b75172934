package linear_test

import (
	"errors"
	"fmt"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/linear"
)

func ExampleSystem_Solve() {
	// 2x - y = 7 and x + 3y = 14
	fmt.Println(linear.System{{2, -1, 7}, {1, 3, 14}}.Solve())

	_, err := linear.System{{2, 7}}.Solve()
	fmt.Println(err, errors.Is(err, linear.ErrNoSolution))
	// Output:
	// [5 3] <nil>
	// the equations have no solution in whole numbers true
}

func ExampleSystem_Fractions() {
	fmt.Println(linear.System{{1, 1, 1}, {1, -2, 0}}.Fractions())
	// Output: [2/3 1/3] <nil>
}

func ExampleSystem_Least() {
	// The fewest coins of 1, 7 and 10 that make 24.
	fmt.Println(linear.System{{1, 7, 10, 24}}.Least())
	// Output: [0 2 1] <nil>
}

func ExampleLine_Cross() {
	rising := linear.Line{At: geom.Pt(0, 0), Step: geom.Pt(1, 1)}
	falling := linear.Line{At: geom.Pt(0, 5), Step: geom.Pt(2, -2)}
	if crossing, ok := rising.Cross(falling); ok {
		fmt.Println(crossing.Point())
		fmt.Println(crossing.Ahead(), crossing.Within(geom.Pt(0, 0), geom.Pt(2, 2)))
	}
	// Output:
	// 5/2 5/2
	// true false
}

func ExampleExtrapolate() {
	squares := []int{1, 4, 9}
	fmt.Println(linear.Extrapolate(squares, 3), linear.Extrapolate(squares, -1), linear.Extrapolate(squares, 999))
	// Output: 16 0 1000000
}

func ExampleCountCrossings() {
	rays := []linear.Line{
		{At: geom.Pt(0, 1), Step: geom.Pt(1, 0)},
		{At: geom.Pt(2, 0), Step: geom.Pt(0, 1)},
		{At: geom.Pt(0, 6), Step: geom.Pt(1, -1)},
	}
	fmt.Println(linear.CountCrossings(rays, geom.Pt(0, 0), geom.Pt(4, 4)))
	// Output: 2
}
