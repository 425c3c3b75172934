package parse_test

import (
	"fmt"

	"github.com/aoc/aoc/utils/parse"
)

func ExampleMustHold() {
	defer func() { fmt.Println(recover()) }() // as aoc does, which adds the file and the true line
	var share int
	for line := range parse.MustScanLines("40%\n140%", "{}%", &share) {
		parse.MustHold(share <= 100, line, "want at most 100%")
		fmt.Println(share)
	}
	// Output:
	// 40
	// 1:1: want at most 100%
}
