package human

import (
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "0 ns", 999: "999 ns", 2_100_000: "2.10 ms", 9_996: "10.0 µs", 999_700: "1.00 ms", 61 * time.Second: "61.0 s", 125 * time.Second: "2m5s",
	} {
		if got := Duration(d); got != want {
			t.Errorf("%d: got %s, want %s", d, got, want)
		}
	}
}

func TestBytes(t *testing.T) {
	for text, want := range map[string]string{"100": "100 B", "512MiB": "512 MiB", "2g": "2 GiB", "1.5 GB": "1.5 GiB", "10k": "10 KiB"} {
		if n, err := ParseBytes(text); err != nil || Bytes(n) != want {
			t.Errorf("%s: got %s, %v; want %s", text, Bytes(n), err, want)
		}
	}
	for _, text := range []string{"", "lots", "-1G", "NaN", "1e30", "5i"} {
		if n, err := ParseBytes(text); err == nil {
			t.Errorf("%q is taken for %d", text, n)
		}
	}
}

func TestSpan(t *testing.T) {
	for d, want := range map[time.Duration]string{
		-time.Hour: "0s", 0: "0s", time.Millisecond: "1s", 59*time.Second + 1: "1m 0s", 278 * time.Second: "4m 38s",
		90 * time.Minute: "1h 30m", 74 * time.Hour: "3d 2h",
	} {
		if got := Span(d); got != want {
			t.Errorf("Span(%v) = %s, want %s", d, got, want)
		}
	}
}
