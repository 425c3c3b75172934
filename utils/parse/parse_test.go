package parse_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/testkit/seeded"
	"github.com/aoc/aoc/utils/parse"
)

var number = regexp.MustCompile(`[0-9]+`)

// referenceInts finds the numbers with a regular expression.
func referenceInts(text string, signed bool) (all []int, ok bool) {
	previousEnd := -1
	for _, at := range number.FindAllStringIndex(text, -1) {
		start := at[0]
		if signed && strings.HasSuffix(text[:start], "-") && previousEnd != start-1 {
			start--
		}
		n, err := strconv.Atoi(text[start:at[1]])
		if err != nil {
			return nil, false
		}
		all, previousEnd = append(all, n), at[1]
	}
	return all, true
}

// numbersDisagree holds every reader of numbers to a plain reference.
func numbersDisagree(text string) error {
	for signed, read := range map[bool]func(string) ([]int, error){true: parse.Ints, false: parse.Uints} {
		got, err := read(text)
		if want, ok := referenceInts(text, signed); !slices.Equal(got, want) || ok != (err == nil) {
			return fmt.Errorf("integers of %q, signed %v: got %v (%w), want %v", text, signed, got, err, want)
		}
	}
	want, wantErr := strconv.Atoi(strings.Trim(text, " \t\r\n"))
	if got, err := parse.Int(text); (err == nil) != (wantErr == nil) || err == nil && got != want {
		return fmt.Errorf("Int(%q): got %d (%w), want %d", text, got, err, want)
	}
	bare := strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "").Replace(text)
	digits, err := parse.Digits(text)
	spelled := strings.Join(number.FindAllString(fmt.Sprint(digits), -1), "")
	if (err == nil) != (strings.Trim(bare, "0123456789") == "") || err == nil && (spelled != bare || len(digits) != len(bare)) {
		return fmt.Errorf("Digits(%q): got %v (%w)", text, digits, err)
	}
	return nil
}

func TestNumbersAgreeWithReference(t *testing.T) {
	piece := rapid.SampledFrom([]string{"-", "1", " ", "07", "+", "é", "\n", "9223372036854775807", "9223372036854775808"})
	seeded.Check(t, func(t *rapid.T) {
		if err := numbersDisagree(strings.Join(rapid.SliceOfN(piece, 0, 8).Draw(t, "pieces"), "")); err != nil {
			t.Fatal(err)
		}
	})
}

func TestErrorsQuoteTheLine(t *testing.T) {
	long := strings.Repeat("é ", 50)
	near := strings.Repeat("é ", 13)
	for _, c := range []struct {
		err  error
		want string
	}{
		{second(parse.Ints("1\né 99999999999999999999\n3")), `2:3: the number is too large for ` + strconv.Itoa(strconv.IntSize) + ` bits in "é 99999999999999999999"`},
		{second(parse.Int("")), `1:1: want a number, got the end of the line in ""`},
		{second(parse.Int("1 2")), `1:3: want nothing after the number, got '2' in "1 2"`},
		{second(parse.Digits("12\n3x")), `2:2: want a digit, got 'x' in "3x"`},
		{parse.Scan(long+"x"+long, long+"y"), `1:101: want "y", got 'x' in "... ` + near + "x" + near + `..."`},
		{parse.Errorf("ab", 99, "late"), "1:3: late"},
		{parse.Errorf("ab", -1, "early"), "1:1: early"},
	} {
		if c.err == nil || c.err.Error() != c.want {
			t.Errorf("got  %v\nwant %s", c.err, c.want)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func TestLinesPlacesErrors(t *testing.T) {
	const text = "a=1\n\nb=x"
	for want, read := range map[string]func(line string) (int, error){
		`3:3: want a number, got 'x' in "x"`: func(line string) (int, error) { return parse.Int(line[2:]) },
		`3:1: want a number, got 'X' in "X" in "b=x"`: func(line string) (int, error) {
			return parse.Int(strings.ToUpper(line[2:]))
		},
		`3:3: the value: want a number, got 'x' in "b=x"`: func(line string) (n int, err error) {
			if err := parse.Scan(line, "{}={}", nil, &n); err != nil {
				return 0, fmt.Errorf("the value: %w", err)
			}
			return n, nil
		},
		`1:1: EOF in "a=1"`: func(string) (int, error) { return 0, io.EOF },
	} {
		if _, err := parse.Lines(text, read); err == nil || err.Error() != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
	_, err := parse.Lines(text, func(line string) (int, error) { return 0, parse.Errorf(line, 1, "%w", io.EOF) })
	if !errors.Is(err, io.EOF) {
		t.Errorf("%v has lost its cause", err)
	}
}

func TestMust(t *testing.T) {
	if got := parse.Must(parse.Int("7")); got != 7 {
		t.Errorf("got %d, want 7", got)
	}
	defer func() {
		if got := recover(); got != any(io.EOF) {
			t.Errorf("got panic %v, want the error itself", got)
		}
	}()
	parse.Must(0, io.EOF)
}

func FuzzNumbers(f *testing.F) {
	for _, seed := range []string{"", "-", "1-2,-3--4", " +5\r\n", "-9223372036854775808", "\xff9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if err := numbersDisagree(text); err != nil {
			t.Fatal(err)
		}
	})
}
