package num_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/num"
)

func exact[T num.Integer](x T) *big.Int {
	if x < 0 {
		return big.NewInt(int64(x))
	}
	return new(big.Int).SetUint64(uint64(x))
}

// fitted returns n as a T, and whether it is one. Nil stands for no result.
func fitted[T num.Integer](n *big.Int) (T, bool) {
	if n == nil {
		return 0, false
	}
	x := T(n.Int64())
	if n.IsUint64() {
		x = T(n.Uint64())
	}
	return x, exact(x).Cmp(n) == 0
}

// attempt reports false for a panic.
func attempt[T any](f func() T) (result T, ok bool) {
	defer func() { ok = recover() == nil }()
	return f(), true
}

// disagreement returns the first function that math/big contradicts, if any.
func disagreement[T num.Integer](a, b, m T) (err error) {
	x, y, z := exact(a), exact(b), exact(m)
	against := func(name string, n *big.Int) func(T, bool) {
		return func(got T, ok bool) {
			if want, fits := fitted[T](n); err == nil && (ok != fits || ok && got != want) {
				err = fmt.Errorf("%s of %d, %d, %d as %T: got %d (%v), want %v", name, a, b, m, a, got, ok, n)
			}
		}
	}
	sum, product, gcd := new(big.Int).Add(x, y), new(big.Int).Mul(x, y), new(big.Int).GCD(nil, nil, x, y)
	lcm := new(big.Int).Abs(product)
	if gcd.Sign() > 0 {
		lcm.Div(lcm, gcd)
	}
	against("Abs", new(big.Int).Abs(x))(attempt(func() T { return num.Abs(a) }))
	against("Sign", big.NewInt(int64(x.Sign())))(num.Sign(a), true)
	against("Add", sum)(num.Add(a, b))
	against("Mul", product)(num.Mul(a, b))
	against("Sum", sum)(attempt(func() T { return num.Sum([]T{a, b}) }))
	against("Product", product)(attempt(func() T { return num.Product([]T{a, b}) }))
	against("GCD", gcd)(attempt(func() T { return num.GCD(a, b) }))
	against("LCM", lcm)(attempt(func() T { return num.LCM(a, b) }))

	var mod, mulMod, powMod *big.Int
	if m > 0 {
		mod, mulMod = new(big.Int).Mod(x, z), new(big.Int).Mod(product, z)
		if b >= 0 {
			powMod = new(big.Int).Exp(mod, y, z)
		}
		inverse, err := num.InvMod(a, m)
		against("InvMod", new(big.Int).ModInverse(mod, z))(inverse, err == nil)
	}
	against("Mod", mod)(attempt(func() T { return num.Mod(a, m) }))
	against("MulMod", mulMod)(attempt(func() T { return num.MulMod(a, b, m) }))
	against("PowMod", powMod)(attempt(func() T { return num.PowMod(a, b, m) }))
	return err
}

func TestEveryPairOfBytes(t *testing.T) {
	for a := range 256 {
		for b := range 256 {
			m := a*7 + b
			if err := errors.Join(disagreement(int8(a), int8(b), int8(m)), disagreement(uint8(a), uint8(b), uint8(m))); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestWideNumbersAgreeWithBig(t *testing.T) {
	wide := rapid.OneOf(rapid.Int64(), rapid.SampledFrom([]int64{-1, math.MinInt64, math.MaxInt64, 1 << 32, 3037000500}))
	seeded.Check(t, func(t *rapid.T) {
		a, b, m := wide.Draw(t, "a"), wide.Draw(t, "b"), wide.Draw(t, "m")
		if err := errors.Join(disagreement(a, b, m), disagreement(uint64(a), uint64(b), uint64(m))); err != nil {
			t.Fatal(err)
		}
	})
}

func TestNoValues(t *testing.T) {
	if got := [4]int{num.Sum[int](nil), num.Product[int](nil), num.GCD[int](), num.LCM[int]()}; got != [4]int{0, 1, 0, 1} {
		t.Errorf("got %v", got)
	}
}

func TestZeroUndoesOverflow(t *testing.T) {
	values := []int{math.MaxInt, 2, 0}
	if product, lcm := num.Product(values), num.LCM(values...); product != 0 || lcm != 0 {
		t.Errorf("got the product %d and the LCM %d", product, lcm)
	}
}

func TestCRTAgreesWithSearch(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		moduli := rapid.SliceOfN(rapid.IntRange(1, 15), 0, 4).Draw(t, "moduli")
		remainders := rapid.SliceOfN(rapid.IntRange(-30, 30), len(moduli), len(moduli)).Draw(t, "remainders")
		var found []int
		for x := 0; x < 2*15*15*15*15 && len(found) < 2; x++ {
			fits := true
			for i, m := range moduli {
				fits = fits && (x-remainders[i])%m == 0
			}
			if fits {
				found = append(found, x)
			}
		}
		x, period, err := num.CRT(remainders, moduli)
		if found == nil && !errors.Is(err, num.ErrNoSolution) || found != nil && (err != nil || x != found[0] || x+period != found[1]) {
			t.Fatalf("got %d every %d (%v), want %v", x, period, err, found)
		}
	})
}

func TestCRTRecoversWideNumbers(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		secret := rapid.Int64Min(0).Draw(t, "secret")
		moduli := rapid.SliceOfN(rapid.Int64Range(1<<20, 1<<32), 2, 3).Draw(t, "moduli")
		var remainders []int64
		lcm := big.NewInt(1)
		for _, m := range moduli {
			remainders = append(remainders, secret%m)
			lcm.Mul(lcm, big.NewInt(m/new(big.Int).GCD(nil, nil, lcm, big.NewInt(m)).Int64()))
		}
		x, period, err := num.CRT(remainders, moduli)
		if (err == nil) != lcm.IsInt64() || err == nil && (period != lcm.Int64() || x != secret%period) {
			t.Fatalf("got %d every %d (%v), want %d modulo %v", x, period, err, secret, lcm)
		}
	})
}

func TestCRTErrors(t *testing.T) {
	for want, moduli := range map[string][]int{
		"num.CRT: 2 remainders for 1 moduli":                              {3},
		"num.CRT: the modulus 0 is not positive":                          {3, 0},
		"num.CRT: the result overflows int; use a wider type or math/big": {2, math.MaxInt},
	} {
		if _, _, err := num.CRT([]int{1, 1}, moduli); err == nil || err.Error() != want {
			t.Errorf("%v: got error %v, want %s", moduli, err, want)
		}
	}
}
