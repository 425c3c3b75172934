package eight_test

import (
	"math/bits"
	"testing"

	"pgregory.net/rapid"

	"github.com/aoc/aoc/internal/shipped/eight"
	"github.com/aoc/aoc/internal/testkit/seeded"
)

func TestMarksAgreeWithEachByte(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		least := rapid.ByteRange(0, 127).Draw(t, "least")
		most := rapid.ByteRange(least, 127).Draw(t, "most")
		near := rapid.SampledFrom([]byte{least - 1, least, least + 1, most, most + 1, least + 128, most + 128, 0, 127, 128, 255})
		text := rapid.SliceOfN(near, 8, 8).Draw(t, "text")
		word := eight.Load(string(text))
		check := func(name string, marks uint64, passes func(c byte) bool) {
			var want uint64
			var wantBits uint8
			for i, c := range text {
				if passes(c) {
					want, wantBits = want|0x80<<(8*i), wantBits|1<<i
				}
			}
			if marks != want || eight.Bits(marks) != uint64(wantBits) || eight.First(marks) != bits.TrailingZeros8(wantBits) {
				t.Fatalf("%s: got %016x with bits %08b from %d, want %016x", name, marks, eight.Bits(marks), eight.First(marks), want)
			}
		}
		check("Between", eight.Between(word, least, most), func(c byte) bool { return least <= c && c <= most })
		check("Equal", eight.Equal(word, text[3]), func(c byte) bool { return c == text[3] })
	})
}
