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

func ExampleInput_ParamString() {
	in := puzzle.NewInput("", puzzle.WithStringParams(func(name string) (string, bool) { return "abcde", name == "start" }))
	fmt.Println(in.ParamString("start", "abcdefgh"), in.ParamString("goal", "ZZZ"))
	// Output: abcde ZZZ
}

func ExampleInput_Progress() {
	in := puzzle.NewInput("a\nb", puzzle.WithProgress(func(done, total int) { fmt.Println(done, "of", total) }))
	lines := in.Lines()
	for i := range lines {
		in.Progress(i, len(lines))
	}
	// Output:
	// 0 of 2
	// 1 of 2
}
