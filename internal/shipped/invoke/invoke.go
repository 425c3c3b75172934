// Package invoke calls one part of a solution and puts its answer, or its error,
// into words. The worker and go test share it, so they cannot disagree.
package invoke

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/aoc/aoc/puzzle"
)

// Part calls part 1 or 2.
func Part(s puzzle.Solution, part int, in *puzzle.Input) (any, error) {
	if part == 1 {
		return s.Part1(in)
	}
	return s.Part2(in)
}

// Format returns an answer as text. It refuses a value that would print as
// something the site rejects.
func Format(answer any) (string, error) {
	text, err := format(answer)
	if err == nil && strings.TrimSpace(text) == "" {
		return "", errors.New("the answer is empty; return puzzle.ErrUnsolved until there is one")
	}
	return text, err
}

// Hint says why an answer may not print as it was meant to, or is "".
func Hint(answer any) string {
	b, ok := answer.(byte)
	if !ok {
		return ""
	}
	return fmt.Sprintf("the answer is a byte, which prints as its code, %d; return string(b) for the character %q, or int(b) for the number", b, b)
}

func format(answer any) (string, error) {
	v := reflect.ValueOf(answer)
	if answer == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return "", errors.New("the answer is nil; return a number or a string, or puzzle.ErrUnsolved for now")
	}
	if v.Type().String() == "*big.Float" { // by name, as math/big is slow to link
		return "", errors.New("the answer has type *big.Float, which prints as 1e+15; round it, and return its Int")
	}
	if r, ok := answer.(interface{ RatString() string }); ok && v.Type().String() == "*big.Rat" {
		return r.RatString(), nil // a whole one has no "/1"
	}
	if s, ok := answer.(fmt.Stringer); ok {
		return s.String(), nil
	}
	hint := "return an integer, a string or a fmt.Stringer"
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10), nil
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10), nil
	case v.Kind() == reflect.String:
		return v.String(), nil
	case v.CanFloat():
		hint = "a float can print as 1e+06, so return int(math.Round(x))"
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		hint = "join its elements into a string, or return one of them"
	case reflect.PointerTo(v.Type()).Implements(reflect.TypeFor[fmt.Stringer]()):
		hint = "return a pointer to it"
	}
	return "", fmt.Errorf("the answer has type %s; %s", strings.ReplaceAll(v.Type().String(), "uint8", "byte"), hint)
}
