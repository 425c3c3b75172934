package parse

import "strconv"

// Int returns the one integer that text holds, which may have a sign and white
// space around it.
func Int(text string) (int, error) {
	if n, end, ok := plainAt(text, 0); ok && end == len(text) {
		return n, nil
	}
	n, end, err := signedAt(text, skipSpace(text, 0), strconv.IntSize)
	if err != nil {
		return 0, err
	}
	if end = skipSpace(text, end); end < len(text) {
		return 0, want("nothing after the number", text, end)
	}
	return int(n), nil
}

// Digits returns the value of each digit in text. Anything else but white space
// is an error.
func Digits(text string) ([]int, error) { return appendDigits(make([]int, 0, few), text) }

func appendDigits(digits []int, text string) ([]int, error) {
	if len(text) > cap(digits) {
		digits = make([]int, 0, len(text))
	}
	for i := range len(text) {
		if isDigit(text[i]) {
			digits = append(digits, int(text[i]-'0'))
		} else if !isSpace(text[i]) {
			return nil, want("a digit", text, i)
		}
	}
	return digits, nil
}

// plainAt reads the digits at text[start]. It is the quick way for most numbers,
// and leaves to [signedAt] those with a sign, no digit or too many.
func plainAt(text string, start int) (n, end int, ok bool) {
	for end = start; uint(end) < uint(len(text)) && isDigit(text[end]); end++ {
		n = n*10 + int(text[end]-'0')
	}
	return n, end, uint(end-start-1) < safeDigits
}

// signedAt reads the integer that starts at text[start], and says where it ends.
func signedAt(text string, start, bits int) (n int64, end int, err error) {
	digits := start
	if start < len(text) && (text[start] == '-' || text[start] == '+') {
		digits++
	}
	magnitude, end, ok := plainAt(text, digits)
	switch {
	case end == digits:
		return 0, 0, want("a number", text, start)
	case ok && text[start] == '-':
		return -int64(magnitude), end, nil
	case ok:
		return int64(magnitude), end, nil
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

// trimEnd returns text without its final white space.
func trimEnd(text string) string {
	for text != "" && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func isSpace(c byte) bool { return c <= ' ' && (c == ' ' || c == '\t' || c == '\n' || c == '\r') }
