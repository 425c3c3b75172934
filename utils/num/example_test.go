package num_test

import (
	"fmt"

	"github.com/aoc/aoc/utils/num"
)

func Example() {
	fmt.Println(num.Abs(-7), num.Sign(-7), num.Mod(-7, 5))
	fmt.Println(num.Sum([]int{2, 3, 4}), num.Product([]int{2, 3, 4}))
	fmt.Println(num.GCD(12, 18), num.LCM(4, 6, 10))
	// Output:
	// 7 -1 3
	// 9 24
	// 6 60
}

func ExampleCRT() {
	// Buses that leave every 4, 6 and 7 minutes are to go 0, 2 and 3 minutes after t.
	fmt.Println(num.CRT([]int{0, -2, -3}, []int{4, 6, 7}))
	// Output: 4 84 <nil>
}

func ExampleInvMod() {
	fmt.Println(num.InvMod(3, 10))
	fmt.Println(num.InvMod(4, 10))
	// Output:
	// 7 <nil>
	// 0 4 has no inverse modulo 10, as both are multiples of 2
}

func ExamplePowMod() {
	const prime int64 = 1<<61 - 1
	fmt.Println(num.PowMod(2025, prime-1, prime))
	// Output: 1
}
