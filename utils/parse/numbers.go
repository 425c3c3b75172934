package parse

import "strconv"

// Int returns the one integer that text holds, which may have a sign and white
// space around it.
func Int(text string) (int, error) {
	n, end, err := signedAt(text, skipSpace(text, 0), strconv.IntSize)
	if err != nil {
		return 0, err
	}
	if end = skipSpace(text, end); end < len(text) {
		return 0, want("nothing after the number", text, end)
	}
	return int(n), nil
}

// Ints returns every integer in text, whatever lies between them. A '-' just
// before one is its sign, unless it also follows a digit, as in the range 2-4.
// The only error is a number too large for an int.
func Ints(text string) ([]int, error) { return integers(text, 0, len(text), true) }

// Uints is like [Ints], but never takes a '-' for a sign.
func Uints(text string) ([]int, error) { return integers(text, 0, len(text), false) }

// Digits returns the value of each digit in text. Anything else but white space
// is an error.
func Digits(text string) ([]int, error) {
	digits := make([]int, 0, len(text))
	for i := range len(text) {
		if isDigit(text[i]) {
			digits = append(digits, int(text[i]-'0'))
		} else if !isSpace(text[i]) {
			return nil, want("a digit", text, i)
		}
	}
	return digits, nil
}

// integers returns the integers in text[from:to].
func integers(text string, from, to int, signed bool) ([]int, error) {
	var all []int
	for i := from; i < to; i++ {
		if !isDigit(text[i]) {
			continue
		}
		if signed && i > from && text[i-1] == '-' && (i == from+1 || !isDigit(text[i-2])) {
			i--
		}
		end := skipDigits(text[:to], i+1)
		n, err := strconv.Atoi(text[i:end])
		if err != nil {
			return nil, tooLarge(text, i, strconv.IntSize)
		}
		all, i = append(all, n), end
	}
	return all, nil
}

// signedAt reads the integer that starts at text[start], and says where it ends.
func signedAt(text string, start, bits int) (n int64, end int, err error) {
	digits := start
	if start < len(text) && (text[start] == '-' || text[start] == '+') {
		digits++
	}
	if end = skipDigits(text, digits); end == digits {
		return 0, 0, want("a number", text, start)
	}
	if n, err = strconv.ParseInt(text[start:end], 10, bits); err != nil {
		return 0, 0, tooLarge(text, start, bits)
	}
	return n, end, nil
}

// unsignedAt is signedAt for a number with no sign.
func unsignedAt(text string, start, bits int) (n uint64, end int, err error) {
	if end = skipDigits(text, start); end == start {
		return 0, 0, want("a number with no sign", text, start)
	}
	if n, err = strconv.ParseUint(text[start:end], 10, bits); err != nil {
		return 0, 0, tooLarge(text, start, bits)
	}
	return n, end, nil
}

func tooLarge(text string, start, bits int) error {
	return fault(text, start, "the number is too large for %d bits", bits)
}

func skipDigits(text string, i int) int {
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return i
}

func skipSpace(text string, i int) int {
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	return i
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }
