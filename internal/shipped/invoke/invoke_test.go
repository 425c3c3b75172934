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
		"801386475216902":                 big.NewRat(2*801386475216902, 2), "1/3": big.NewRat(1, 3), "65": byte('A'),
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

func TestOnlyAByteGetsAHint(t *testing.T) {
	if hint := Hint("ABC"[0]); !strings.Contains(hint, "its code, 65; return string(b) for the character 'A'") {
		t.Errorf("got %q", hint)
	}
	if hint := Hint(65) + Hint("A") + Hint(uint(65)); hint != "" {
		t.Errorf("got %q", hint)
	}
}

func TestParamsAreReadAsAskedFor(t *testing.T) {
	params := NewParams(map[string]string{"far": "2e14", "bits": "0010", "word": "six"})
	in := params.Input("")
	got := fmt.Sprintln(in.Param("far", 1), in.Param("bits", 1), in.ParamString("bits", ""), in.ParamString("word", ""), in.ParamString("none", "x"), params.Asked())
	if want := "200000000000000 10 0010 six x [far bits word none]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	defer func() {
		if err := BadInput(recover()); err == nil || !strings.Contains(err.Error(), `word must be an integer such as 6, 200_000 or 2e14, got "six"`) {
			t.Errorf("got %v", err)
		}
	}()
	in.Param("word", 1)
}
