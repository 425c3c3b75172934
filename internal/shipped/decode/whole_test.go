package decode

import "testing"

func TestWhole(t *testing.T) {
	for text, want := range map[string]int64{
		"-5": -5, "+5": 5, "010": 10, "200_000": 200_000, "2e14": 2e14, "2E+3": 2000, "-1.5e3": -1500, "1_0e1": 100, "1200e-2": 12,
		"9.007199254740993e15": 9007199254740993, "9_223_372_036_854_775_807": 1<<63 - 1,
	} {
		if got, ok := Whole(text); int64(got) != want || !ok {
			t.Errorf("%s gives %d, %v", text, got, ok)
		}
	}
	for _, text := range []string{"", "six", "1.000", "1,000", "1 000", "1.55e1", "1e-1", "1e19", "1e999", "_1", "1__0", "e3", "1e", "0x1e", "0x1p4", "inf"} {
		if got, ok := Whole(text); ok {
			t.Errorf("%q gives %d", text, got)
		}
	}
}
