package probe

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
)

// tells reports whether an operation at site 0 tells of a loss.
func tells(operation func()) bool {
	told[0].Store(false)
	operation()
	return told[0].Load()
}

func init() { say = func(string) {} }

func TestEveryPairOfBytes(t *testing.T) {
	for a := math.MinInt8; a <= math.MaxInt8; a++ {
		for b := math.MinInt8; b <= math.MaxInt8; b++ {
			x, y, n := int8(a), int8(b), b&15
			for _, c := range []struct {
				name    string
				checked func() int8
				exact   int
			}{
				{"+", func() int8 { return Add(0, x, y) }, a + b},
				{"-", func() int8 { return Sub(0, x, y) }, a - b},
				{"*", func() int8 { return Mul(0, x, y) }, a * b},
				{"<<", func() int8 { return Shl(0, x, n) }, a << n},
				{"negated", func() int8 { return Neg(0, x) }, -a},
				{"converted", func() int8 { return Convert[int8](0, a+b) }, a + b},
			} {
				var got int8
				if told := tells(func() { got = c.checked() }); got != int8(c.exact) || told != (int(got) != c.exact) {
					t.Fatalf("%d %s %d: got %d, told %v", a, c.name, b, got, told)
				}
			}
			if tells(func() { Mul(0, Sub(0, Add(0, uint8(a), uint8(b)), 200), Neg(0, Shl(0, uint8(b), n))) }) {
				t.Fatalf("unsigned arithmetic on %d and %d was told of", a, b)
			}
		}
	}
}

func TestProductsAtTheEdgeOfAnInt64(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		a := rapid.Int64().Filter(func(a int64) bool { return a != 0 }).Draw(t, "a")
		for _, edge := range []int64{math.MaxInt64, math.MinInt64} {
			for b := range int64(5) {
				b += edge/a - 2
				fits := new(big.Int).Mul(big.NewInt(a), big.NewInt(b)).IsInt64()
				if tells(func() { Mul(0, a, b) }) == fits {
					t.Fatalf("%d * %d: fits is %v", a, b, fits)
				}
			}
		}
	})
}

func TestFloatsLoseMoreThanTheirFractions(t *testing.T) {
	for f, want := range map[float64]bool{2.9: false, -2.9: false, 1e18: false, 1e19: true, math.Inf(-1): true, math.NaN(): true} {
		if got := tells(func() { Convert[int64](0, f) }); got != want {
			t.Errorf("%v: told %v", f, got)
		}
	}
}
