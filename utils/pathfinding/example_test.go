package pathfinding_test

import (
	"fmt"

	"github.com/aoc/aoc/utils/pathfinding"
)

func ExampleGraph_Shortest() {
	// Adding one costs 1 and tripling costs 2.
	sums := pathfinding.Graph[int]{Moves: func(n int, to func(int, int)) {
		to(n+1, 1)
		to(n*3, 2)
	}}
	path, err := sums.Shortest(func(n int) bool { return n == 31 }, 3)
	fmt.Println(path.Cost, path.States, err)
	// Output: 6 [3 9 10 30 31] <nil>
}
