package linear_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/combin"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/linear"
)

func point(t *rapid.T, limit int) geom.Point {
	n := rapid.IntRange(-limit, limit)
	return geom.Pt(n.Draw(t, "x"), n.Draw(t, "y"))
}

func between(n *big.Rat, least, most int) bool {
	return n.Cmp(big.NewRat(int64(least), 1)) >= 0 && n.Cmp(big.NewRat(int64(most), 1)) <= 0
}

func TestCrossAgreesWithSolvingTheEquations(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		far := rapid.SampledFrom([]int{4, math.MaxInt >> 14}).Draw(t, "far")
		for range 10 {
			fast := min(far, 999)
			l, m := linear.Line{At: point(t, far), Step: point(t, fast)}, linear.Line{At: point(t, far), Step: point(t, fast)}
			want, err := linear.System{ // in x, y and the two times
				{1, 0, -l.Step.X, 0, l.At.X}, {0, 1, -l.Step.Y, 0, l.At.Y},
				{1, 0, 0, -m.Step.X, m.At.X}, {0, 1, 0, -m.Step.Y, m.At.Y},
			}.Fractions()
			c, ok := l.Cross(m)
			if ok != (err == nil) {
				t.Fatalf("crossing is %v, but solving gives %v", ok, err)
			}
			if !ok {
				continue
			}
			x, y := c.Point()
			if x.Cmp(want[0]) != 0 || y.Cmp(want[1]) != 0 || c.Ahead() != (want[2].Sign() >= 0 && want[3].Sign() >= 0) {
				t.Fatalf("got %v,%v and ahead %v, want %v", x, y, c.Ahead(), want)
			}
			near := geom.Pt(int(new(big.Int).Div(x.Num(), x.Denom()).Int64()), int(new(big.Int).Div(y.Num(), y.Denom()).Int64()))
			for _, r := range [][2]geom.Point{
				{point(t, far), point(t, far)},
				{near, near.Add(point(t, 1))},
				{geom.Pt(math.MinInt, math.MinInt), geom.Pt(math.MaxInt, near.Y)},
			} {
				if got := c.Within(r[0], r[1]); got != (between(x, r[0].X, r[1].X) && between(y, r[0].Y, r[1].Y)) {
					t.Fatalf("%v,%v within %v is %v", x, y, r, got)
				}
			}
		}
	})
}

func TestExtrapolateFollowsAPolynomial(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		limit := rapid.SampledFrom([]int{9, math.MaxInt >> 25}).Draw(t, "limit")
		coefficients := rapid.SliceOfN(rapid.IntRange(-limit, limit), 1, 5).Draw(t, "coefficients")
		at := func(x int) (y int) {
			for _, c := range coefficients {
				y = y*x + c
			}
			return y
		}
		values := make([]int, rapid.IntRange(len(coefficients), 40).Draw(t, "values"))
		for x := range values {
			values[x] = at(x)
		}
		for _, x := range []int{-1, len(values), rapid.IntRange(-50, 50).Draw(t, "index")} {
			if got := linear.Extrapolate(values, x); got != at(x) {
				t.Fatalf("at %d got %d, want %d", x, got, at(x))
			}
		}
	})
}

func TestMisusePanics(t *testing.T) {
	huge := linear.Line{At: geom.Pt(math.MaxInt, 0), Step: geom.Pt(1, math.MaxInt)}
	for name, call := range map[string]func(){
		"no values":  func() { linear.Extrapolate(nil, 0) },
		"next":       func() { linear.Extrapolate([]int{0, math.MaxInt}, 2) },
		"previous":   func() { linear.Extrapolate([]int{math.MinInt, 0}, -1) },
		"far ahead":  func() { linear.Extrapolate([]int{0, 1, 4}, math.MaxInt) },
		"huge lines": func() { huge.Cross(huge) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if _, ok := recover().(string); !ok {
					t.Error("want a panic with a message")
				}
			}()
			call()
		})
	}
}

func TestCountCrossingsAgreesWithCrossingEachPair(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		spot := func(n int) geom.Point { return geom.Pt(random.IntN(2*n+1)-n, random.IntN(2*n+1)-n) }
		far := rapid.SampledFrom([]int{3, 20, math.MaxInt >> 13}).Draw(t, "far")
		fast := rapid.SampledFrom([]int{1, 5, 1023}).Draw(t, "fast")
		lines := make([]linear.Line, 30)
		for i := range lines {
			lines[i] = linear.Line{At: spot(far), Step: spot(fast)}
		}
		for _, r := range [][2]geom.Point{
			{spot(far), spot(far)},
			{geom.Pt(-far, -far), spot(far)},
			{spot(far), geom.Pt(math.MaxInt, math.MaxInt)},
		} {
			want := 0
			for l, m := range combin.Pairs(lines) {
				if c, ok := l.Cross(m); ok && c.Ahead() && c.Within(r[0], r[1]) {
					want++
				}
			}
			if got := linear.CountCrossings(lines, r[0], r[1]); got != want {
				t.Fatalf("got %d, want %d for %v within %v", got, want, lines, r)
			}
		}
	})
}
