package geom_test

import (
	"fmt"

	"github.com/aoc/aoc/utils/geom"
)

func ExamplePoint() {
	robot, velocity := geom.Pt(1, 2), geom.Pt(3, -1)
	later := robot.Add(velocity.Scale(4))
	fmt.Println(later, later.Sub(robot), later.Taxicab(robot))
	// Output: 13,-2 12,-4 16
}

func ExamplePoint_Wrap() {
	fmt.Println(geom.Pt(13, -2).Wrap(geom.Pt(10, 5)))
	// Output: 3,3
}

func ExamplePoint_Rotate() {
	fmt.Println(geom.Pt(5, -1).Rotate(1), geom.Pt(5, -1).Rotate(-1))
	// Output: 1,5 -1,-5
}

func ExamplePoint_Neighbors4() {
	around := geom.Pt(5, 5).Neighbors4()
	fmt.Println(around, around[geom.West])
	// Output: [5,4 6,5 5,6 4,5] 4,5
}

func ExampleParseDirection() {
	var p geom.Point
	for _, c := range ">>Dx" {
		if d, ok := geom.ParseDirection(c); ok {
			p = p.Step(d)
			fmt.Println(d, p)
		}
	}
	// Output:
	// East 1,0
	// East 2,0
	// South 2,1
}

func ExamplePosition() {
	guard := geom.Position{At: geom.Pt(0, 0), Facing: geom.North}
	guard = guard.Right().Forward(3).Right().Step()
	fmt.Println(guard.At, guard.Facing, guard.About().Facing)
	// Output: 3,1 South North
}
