package parse

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/aoc/aoc/internal/shipped/eight"
)

// few is the room that a line's numbers start with. The functions that make it
// are inlined, so it is on the caller's stack unless the caller keeps the numbers.
const few = 8

// Ints returns every integer in text, whatever lies between them. A '-' just
// before one is its sign, unless it also follows a digit, as in the range 2-4.
// The only error is a number too large for an int.
func Ints(text string) ([]int, error) { return integers(make([]int, 0, few), text, true) }

// Uints is like [Ints], but never takes a '-' for a sign.
func Uints(text string) ([]int, error) { return integers(make([]int, 0, few), text, false) }

// IntRows returns the [Ints] of each line of text that is not blank.
func IntRows(text string) ([][]int, error) {
	if skipSpace(text, 0) == len(text) {
		return nil, nil
	}
	rows := make([][]int, 0, strings.Count(text, "\n")+1)
	all := make([]int, 0, countNumbers(text)) // one allocation for every row
	for start, end := 0, 0; start < len(text); start = end + 1 {
		end = lineEnd(text, start)
		before, bad := len(all), 0
		if all, bad = appendInts(all, text[start:end], true); bad >= 0 {
			return nil, tooLarge(text, start+bad, strconv.IntSize)
		}
		if len(all) > before {
			rows = append(rows, slices.Clip(all[before:]))
		} else if skipSpace(text[:end], start) < end {
			rows = append(rows, nil)
		}
	}
	return rows, nil
}

func integers(room []int, text string, signed bool) ([]int, error) {
	all, bad := appendInts(room, text, signed)
	if bad >= 0 {
		return nil, tooLarge(text, bad, strconv.IntSize)
	}
	if len(all) == 0 {
		return nil, nil
	}
	return all, nil
}

// safeDigits is how many digits are sure to fit in an int.
const safeDigits = strconv.IntSize * 9 / 32

// appendInts also returns where a number that is too large starts, or -1.
func appendInts(all []int, text string, signed bool) (_ []int, bad int) {
	for at := 0; ; {
		count, start := fill(all[len(all):cap(all)], text, at, signed)
		if all = all[:len(all)+count]; start == len(text) {
			return all, -1
		}
		if len(all) == cap(all) {
			all = append(make([]int, 0, len(all)+countNumbers(text[start:])), all...)
		}
		at = skipDigits(text, start+1)
		n, err := strconv.Atoi(text[start:at])
		if err != nil {
			return nil, start
		}
		all = append(all, n)
	}
}

// fill stores the integers from text[i] on in room. It stops at the start of one
// that has no room or may be too large, so its loop needs no calls.
func fill(room []int, text string, i int, signed bool) (count, stop int) {
	for ; uint(i) < uint(len(text)); i++ {
		if !isDigit(text[i]) {
			continue
		}
		start, n := i, int(text[i]-'0')
		for i++; uint(i) < uint(len(text)) && isDigit(text[i]); i++ {
			n = n*10 + int(text[i]-'0')
		}
		if start > 0 && text[start-1] == '-' && signed && (start == 1 || !isDigit(text[start-2])) {
			start, n = start-1, -n
		}
		if i-start > safeDigits || uint(count) >= uint(len(room)) {
			return count, start
		}
		room[count] = n
		count++
	}
	return count, len(text)
}

// countNumbers returns how many runs of digits text has.
func countNumbers(text string) (n int) {
	var before uint64 // the mark of the byte before these eight
	for ; len(text) >= 8; text = text[8:] {
		digits := eight.Between(eight.Load(text), '0', '9')
		n += bits.OnesCount64(digits &^ (digits<<8 | before))
		before = digits >> 56
	}
	inNumber := before != 0
	for i := range len(text) {
		if isDigit(text[i]) && !inNumber {
			n++
		}
		inNumber = isDigit(text[i])
	}
	return n
}
