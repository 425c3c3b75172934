package graph_test

import (
	"fmt"

	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/graph"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/pathfinding"
)

// towns is two triangles with one road between them.
func towns() *graph.Graph[string] {
	g := graph.New[string]()
	g.LinkCost("ash", "box", 4)
	g.LinkCost("box", "elm", 5)
	g.LinkCost("elm", "ash", 6)
	g.LinkCost("elm", "fir", 2)
	g.LinkCost("fir", "oak", 3)
	g.LinkCost("oak", "yew", 3)
	g.LinkCost("yew", "fir", 3)
	return g
}

func ExampleSearch() {
	tasks := graph.New[string]()
	tasks.OneWay("dry", "fold")
	tasks.OneWay("wash", "dry")
	fmt.Println(pathfinding.Topological(graph.Search(tasks), tasks.Nodes()...))
	fmt.Println(graph.Search(towns()).Shortest(func(town string) bool { return town == "oak" }, "ash"))
	// Output:
	// [wash dry fold] <nil>
	// {11 [ash elm fir oak]} <nil>
}

func ExampleGraph_Neighbors() {
	for town, cost := range towns().Neighbors("box") {
		fmt.Println(town, cost)
	}
	// Output:
	// ash 4
	// elm 5
}

func ExampleGraph_AllPairs() {
	fmt.Println(towns().AllPairs("ash", "box", "yew"))
	// Output: [[0 4 11] [4 0 10] [11 10 0]] <nil>
}

func ExampleGraph_Longest() {
	fmt.Println(towns().Longest("ash", "oak"))
	// Output: {17 [ash box elm fir yew oak]} <nil>
}

func ExampleGraph_Cliques() {
	for three := range towns().Cliques(3) {
		fmt.Println(three)
	}
	// Output:
	// [ash box elm]
	// [fir oak yew]
}

func ExampleGraph_MaxClique() {
	g := towns()
	g.Link("fir", "ash")
	g.Link("fir", "box")
	fmt.Println(g.MaxClique())
	// Output: [ash box elm fir]
}

func ExampleGraph_MinCut() {
	cut, err := towns().MinCut()
	fmt.Println(cut.Cost, cut.Edges, cut.Sides, err)
	// Output: 2 [[elm fir]] [[ash box elm] [fir oak yew]] <nil>
}

func ExampleGraph_DOT() {
	g := graph.New[string]()
	g.Link("ash", `old "elm"`)
	fmt.Print(g.DOT())
	g.OneWayCost("ash", "fir", 7)
	fmt.Print(g.DOT())
	// Output:
	// graph {
	//   0 [label="ash"]
	//   1 [label="old \"elm\""]
	//   0 -- 1
	// }
	// digraph {
	//   0 [label="ash"]
	//   1 [label="old \"elm\""]
	//   2 [label="fir"]
	//   0 -> 1 [dir=both]
	//   0 -> 2 [label=7]
	// }
}

func ExampleMaze_Junctions() {
	cells, _ := grid.Parse("S....\n#.#v#\n#...E")
	g := graph.Maze{Cells: cells, Walls: "#", Arrows: true}.Junctions(geom.Pt(0, 0), cells.Last())
	fmt.Println(g.Nodes())
	for to, steps := range g.Neighbors(geom.Pt(3, 2)) {
		fmt.Println(to, steps)
	}
	// Output:
	// [0,0 4,2 1,0 3,2 3,0]
	// 4,2 1
	// 1,0 4
}
