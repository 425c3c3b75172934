package linear

import (
	"math/big"
	"math/bits"
	"slices"
)

// Extrapolate returns what a sequence holds at index, which may lie beyond its
// end or be negative, if it follows the simplest polynomial that fits values:
// a line for two of them, a parabola for three, and so on. That is what taking
// differences until they are all zero gives. It panics if there are no values
// or the result overflows.
func Extrapolate(values []int, index int) int {
	if len(values) == 0 {
		panic("linear.Extrapolate: there are no values to go by")
	}
	if index == len(values) || index == -1 {
		if result, ok := adjacent(values, index); ok {
			return result
		}
	}
	// Newton's formula: the sum of the kth difference times index choose k.
	differences := make([]big.Int, len(values))
	for i, value := range values {
		differences[i].SetInt64(int64(value))
	}
	var sum, term big.Int
	choose, at := big.NewInt(1), big.NewInt(int64(index))
	for k := int64(0); slices.ContainsFunc(differences, nonzero); k++ {
		sum.Add(&sum, term.Mul(choose, &differences[0]))
		choose.Mul(choose, term.Sub(at, big.NewInt(k))).Quo(choose, big.NewInt(k+1))
		for i := 1; i < len(differences); i++ {
			differences[i-1].Sub(&differences[i], &differences[i-1])
		}
		differences = differences[:len(differences)-1]
	}
	result, fits := toInt(&sum)
	if !fits {
		panic("linear.Extrapolate: the result overflows int")
	}
	return result
}

func nonzero(n big.Int) bool { return n.Sign() != 0 }

// adjacent finds the value just before or after n values, unless they are so
// many or so large that it might overflow. The nth difference is zero, which
// makes it a sum of the values weighted by a row of Pascal's triangle.
func adjacent(values []int, index int) (result int, ok bool) {
	n := len(values)
	if n >= len(pascal) {
		return 0, false
	}
	var size int
	for i, weight := range pascal[n][:n] {
		value := values[i]
		if index < 0 {
			value = values[n-1-i]
		}
		result = weight*value - result
		size |= value ^ value>>(bits.UintSize-1)
	}
	return result, bits.Len(uint(size))+n < bits.UintSize-1
}

var pascal = func() (rows [32][32]int) {
	for n := range rows {
		rows[n][0] = 1
		for k := 1; k <= n; k++ {
			rows[n][k] = rows[n-1][k-1] + rows[n-1][k]
		}
	}
	return rows
}()
