package pathfinding_test

import (
	"fmt"
	"strings"

	"github.com/aoc/aoc/utils/geom"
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

func ExampleGraph_Shortest_heuristic() {
	goal := geom.Pt(3000, -4000)
	graph := plane()
	graph.Heuristic = goal.Taxicab
	path, err := graph.Shortest(func(p geom.Point) bool { return p == goal }, geom.Point{})
	fmt.Println(path.Cost, err)
	// Output: 7000 <nil>
}

func plane() pathfinding.Graph[geom.Point] {
	return pathfinding.Graph[geom.Point]{Steps: func(p geom.Point, to func(geom.Point)) {
		for _, q := range p.Neighbors4() {
			to(q)
		}
	}}
}

func ExampleGraph_Walk() {
	within := 0
	for _, steps := range plane().Walk(geom.Point{}) {
		if steps > 3 {
			break
		}
		within++
	}
	fmt.Println(within)
	// Output: 25
}

func ExampleAllShortest() {
	paths, _ := pathfinding.AllShortest(plane(), func(p geom.Point) bool { return p == geom.Pt(2, 1) }, geom.Point{})
	count, _ := paths.Count()
	fmt.Println(count, "paths of", paths.Cost, "steps over", len(paths.States()), "points")
	for path := range paths.All() {
		fmt.Println(path.States)
	}
	// Unordered output:
	// 3 paths of 3 steps over 6 points
	// [0,0 1,0 2,0 2,1]
	// [0,0 1,0 1,1 2,1]
	// [0,0 0,1 1,1 2,1]
}

// arrows returns a graph with a step from each key to each word of its value.
func arrows(next map[string]string) pathfinding.Graph[string] {
	return pathfinding.Graph[string]{Steps: func(from string, to func(string)) {
		for word := range strings.FieldsSeq(next[from]) {
			to(word)
		}
	}}
}

func ExampleGraph_Distances() {
	fmt.Println(arrows(map[string]string{"a": "b c", "c": "a d"}).Distances("a"))
	// Output: map[a:0 b:1 c:1 d:2] <nil>
}

func ExampleTopological() {
	before := arrows(map[string]string{"socks": "boots", "trousers": "belt boots"})
	fmt.Println(pathfinding.Topological(before, "belt", "boots", "socks", "trousers"))
	// Output: [socks trousers belt boots] <nil>
}

func ExampleCountPaths() {
	stairs := pathfinding.Graph[int]{Steps: func(left int, to func(int)) {
		for stride := 1; stride <= min(left, 2); stride++ {
			to(left - stride)
		}
	}}
	fmt.Println(pathfinding.CountPaths(stairs, func(left int) bool { return left == 0 }, 10))
	// Output: 89 <nil>
}

func ExampleComponents() {
	fmt.Println(pathfinding.Components(arrows(map[string]string{"a": "x", "b": "y", "c": "x"}), "a", "b", "c"))
	// Output: [[a c x] [b y]] <nil>
}

func ExampleStrongComponents() {
	fmt.Println(pathfinding.StrongComponents(arrows(map[string]string{"a": "b", "b": "c", "c": "b d"}), "a"))
	// Output: [[a] [b c] [d]] <nil>
}
