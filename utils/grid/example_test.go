package grid_test

import (
	"fmt"
	"slices"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
)

func Example() {
	maze, _ := grid.ParseOnly("S.#\n.#.", "S.#")
	start, _ := maze.FindOne('S')
	for p := range maze.Neighbors4(start) {
		maze.Set(p, 'o')
	}
	fmt.Println(maze)
	fmt.Println(maze.FindAll('#'), maze.Count('o'))
	// Output:
	// So#
	// o#.
	// [2,0 1,1] 2
}

func ExampleParseDigits() {
	heights, _ := grid.ParseDigits("12\n34")
	fmt.Println(heights.At(heights.Last()), slices.Max(heights.Row(0)))
	fmt.Println(grid.Map(heights, func(n int) int { return n * n }))

	_, err := grid.ParseDigits("12\n3x")
	fmt.Println(err)
	// Output:
	// 4 2
	//  1  4
	//  9 16
	// 2:2: want a digit, got 'x'
}

func ExampleParseFunc() {
	arrow := func(c byte) (geom.Direction, error) {
		d, ok := geom.ParseDirection(c)
		if !ok {
			return 0, fmt.Errorf("want an arrow, got %q", c)
		}
		return d, nil
	}
	fmt.Println(grid.ParseFunc("^v", arrow))
	fmt.Println(grid.ParseFunc("^?", arrow))
	// Output:
	// North South <nil>
	// <nil> 1:2: want an arrow, got '?'
}

func ExampleGrid_Errorf() {
	maze, _ := grid.Parse("\n###\n#.#")
	fmt.Println(maze.Errorf(geom.Pt(1, 1), "the wall has a hole"))
	// Output: 3:2: the wall has a hole
}
