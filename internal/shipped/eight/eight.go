// Package eight looks at eight bytes of text at once, as one word whose lowest
// byte is the first.
//
// A test of a word gives marks: a word with the top bit set in each byte that
// passed, and no other bit set.
package eight

import "math/bits"

const (
	ones = 0x0101010101010101
	rest = 0x7f * ones

	// All is the marks of a word whose every byte passed.
	All = 0x80 * ones
)

// Load returns the first eight bytes of text. It panics if there are fewer.
func Load(text string) uint64 {
	_ = text[7] // with this, the compiler makes one load of the eight
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
}

// Equal marks the bytes of word that are c.
func Equal(word uint64, c byte) (marks uint64) {
	word ^= uint64(c) * ones
	return ^(word&rest + rest | word) & All
}

// Between marks the bytes of word from least to most, which must be ASCII.
func Between(word uint64, least, most byte) (marks uint64) {
	low := word & rest
	return (low + uint64(0x80-least)*ones) &^ (low + uint64(0x7f-most)*ones) &^ word & All
}

// First returns the place of the first marked byte, or 8 if there is none.
func First(marks uint64) int { return bits.TrailingZeros64(marks) >> 3 }

// Bits returns a bit for each mark, with the first as the lowest.
func Bits(marks uint64) uint64 { return (marks >> 7) * 0x0102040810204080 >> 56 }
