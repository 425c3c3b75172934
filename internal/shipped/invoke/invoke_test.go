package invoke

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/aoc/aoc/utils/parse"
)

func TestFormat(t *testing.T) {
	type score int8
	for want, answer := range map[string]any{
		"-3": score(-3), "18446744073709551615": uint64(math.MaxUint64), "a,b": "a,b",
		"1267650600228229401496703205376": new(big.Int).Lsh(big.NewInt(1), 100),
	} {
		if got, err := Format(answer); got != want || err != nil {
			t.Errorf("got %q, %v; want %s", got, err, want)
		}
	}
}

func TestFormatRefusesWithAHint(t *testing.T) {
	for _, c := range []struct {
		answer any
		hint   string
	}{
		{nil, "is nil"}, {(*big.Int)(nil), "is nil"}, {1e6, "math.Round"}, {[]byte("ab"), "[]byte; join"},
		{*big.NewInt(1), "a pointer to it"}, {true, "return an integer"}, {" ", "is empty"},
		{big.NewFloat(123456789012345), "return its Int"},
	} {
		if got, err := Format(c.answer); err == nil || !strings.Contains(err.Error(), c.hint) {
			t.Errorf("%#v: got %q, %v; want a hint of %q", c.answer, got, err, c.hint)
		}
	}
}

func TestExplainPlacesErrorsInTheFile(t *testing.T) {
	input := strings.Repeat("ab\n", 3) + "cd"
	third := strings.Split(input, "\n")[2]
	for want, err := range map[string]error{
		"f:3:2: bad":      parse.Errorf(third, 1, "bad"),
		"f:3:2: why: bad": fmt.Errorf("why: %w", parse.Errorf(third, 1, "bad")),
		"f:4:1: bad":      parse.Errorf(strings.Clone("cd"), 0, "bad"),
		"f: bad":          parse.Errorf(strings.Clone(third), 1, "bad"), // it could be any of three lines
		"f: plain":        errors.New("plain"),
	} {
		if got := Explain("f", input, err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
