package puzzle_test

import (
	"fmt"

	"github.com/aoc/aoc/puzzle"
)

func ExampleInput() {
	in := puzzle.NewInput("  a \r\nb\r\n\r\nc\r\n\r\n")
	fmt.Printf("%q\n%q\n%q\n", in.Text(), in.Lines(), in.Blocks())
	// Output:
	// "  a \nb\n\nc"
	// ["  a " "b" "" "c"]
	// ["  a \nb" "c"]
}

func ExampleInput_Param() {
	in := puzzle.NewInput("", puzzle.WithParams(func(name string) (int, bool) { return 6, name == "steps" }))
	fmt.Println(in.Param("steps", 64), in.Param("size", 71))
	// Output: 6 71
}
