package parse_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/parse"
)

func ExampleEval() {
	const text = "2 + 3 * 4 + (1 + 1)"
	fmt.Println(parse.Eval(text))           // as at school
	fmt.Println(parse.Eval(text, "+*"))     // from left to right
	fmt.Println(parse.Eval(text, "+", "*")) // sums first
	// Output:
	// 16 <nil>
	// 22 <nil>
	// 30 <nil>
}

// drawExpression finds the value by striking out operators, a level at a time.
func drawExpression(t *rapid.T, levels []string, depth int) (text string, value int, defined bool) {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "kind") == 3 {
		n := rapid.IntRange(-9, 9).Draw(t, "number")
		return strconv.Itoa(n), n, true
	}
	ops := rapid.SliceOfN(rapid.SampledFrom([]rune("+-*/%")), 0, 3).Draw(t, "operators")
	text, value, defined = drawExpression(t, levels, depth-1)
	values := []int{value}
	for _, op := range ops {
		more, value, ok := drawExpression(t, levels, depth-1)
		text += rapid.SampledFrom([]string{"", " "}).Draw(t, "space") + string(op) + more
		values, defined = append(values, value), defined && ok
	}
	for _, level := range levels {
		for i := 0; i < len(ops); i++ {
			if a, b, op := values[i], values[i+1], ops[i]; strings.ContainsRune(level, op) {
				results := map[rune]int{'+': a + b, '-': a - b, '*': a * b}
				if b != 0 {
					results['/'], results['%'] = a/b, a%b
				}
				result, ok := results[op]
				values, ops, defined = slices.Replace(values, i, i+2, result), slices.Delete(ops, i, i+1), defined && ok
				i--
			}
		}
	}
	if rapid.Bool().Draw(t, "negated") {
		return "-( " + text + " )", -values[0], defined
	}
	return "(" + text + ")", values[0], defined
}

func TestEvalAgreesWithStrikingOut(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		levels := strings.Split(string(rapid.Permutation([]byte("+-*/%   ")).Draw(t, "levels")), " ")
		text, want, defined := drawExpression(t, levels, 2)
		if got, err := parse.Eval(text, levels...); (err == nil) != defined || defined && got != want {
			t.Fatalf("%s with %q gave %d, %v; want %d, defined: %t", text, levels, got, err, want, defined)
		}
	})
}

func TestEvalErrors(t *testing.T) {
	for _, c := range []struct{ text, levels, want string }{
		{"", "", "1:1: want a number"},
		{"1 + -", "", "1:6: want a number"},
		{"(1 + 2", "", `1:7: want one of "*/%+-" or ')'`},
		{"1 + 2)", "", `1:6: want one of "*/%+-" or the end, got ')'`},
		{"1 - 2", "+ *", `1:3: want one of "+*" or the end, got '-'`},
		{"4 / (2 - 2)", "", "1:3: cannot divide 4 by zero"},
		{"9223372036854775807 + 1", "", "1:21: 9223372036854775807 + 1 overflows"},
		{"-9223372036854775807 - 2", "", "1:22: -9223372036854775807 - 2 overflows"},
		{"4294967296 * 4294967296", "", "1:12: 4294967296 * 4294967296 overflows"},
		{"-9223372036854775808 / -1", "", "1:22: -9223372036854775808 / -1 overflows"},
		{"-(-9223372036854775808)", "", "1:1: 0 - -9223372036854775808 overflows"},
		{"1", "+ ^", "parse.Eval: the levels"},
		{"1", "+* +", "parse.Eval: the levels"},
	} {
		if _, err := parse.Eval(c.text, strings.Fields(c.levels)...); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q gave %v, want %s", c.text, err, c.want)
		}
	}
}
