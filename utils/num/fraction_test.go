package num_test

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/num"
)

func ExampleFraction() {
	third := num.FractionOf(1, 3)
	sum := third.Add(num.FractionOf(5, 2))
	fmt.Println(sum, sum.Div(third))
	fmt.Println(sum.Mul(num.FractionOf(6, 1)).Int())
	// Output:
	// 17/6 17/2
	// 17 true
}

// A result is exact, or else a panic, which small terms never cause.
func TestFractionAgreesWithBig(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		most := rapid.SampledFrom([]int{3, 1000, math.MaxInt}).Draw(t, "most")
		draw := func() (num.Fraction, *big.Rat) {
			top, bottom := rapid.IntRange(-most, most).Draw(t, "top"), cmp.Or(rapid.IntRange(-most, most).Draw(t, "bottom"), 1)
			return num.FractionOf(top, bottom), big.NewRat(int64(top), int64(bottom))
		}
		f, x := draw()
		g, y := draw()
		check := func(op func(g num.Fraction) num.Fraction, want *big.Rat) {
			defer func() {
				if cause := recover(); cause != nil && (most <= 1000 || !strings.Contains(fmt.Sprint(cause), "overflows")) {
					panic(cause)
				}
			}()
			got := op(g)
			if n, whole := got.Int(); got.String() != want.RatString() || whole != want.IsInt() || int64(n) != want.Num().Int64()/want.Denom().Int64() {
				t.Fatalf("%v and %v gave %v, want %v", f, g, got, want)
			}
		}
		check(f.Add, new(big.Rat).Add(x, y))
		check(f.Sub, new(big.Rat).Sub(x, y))
		check(f.Mul, new(big.Rat).Mul(x, y))
		if y.Sign() != 0 {
			check(f.Div, new(big.Rat).Quo(x, y))
		}
		if (f == g) != (x.Cmp(y) == 0) {
			t.Fatalf("== is wrong for %v and %v", f, g)
		}
	})
}

func TestFractionRefusesToDivideByZero(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "by zero") {
			t.Errorf("got the panic %s", got)
		}
	}()
	num.FractionOf(1, 2).Div(num.Fraction{})
}
