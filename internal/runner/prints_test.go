package runner

import (
	"strings"
	"testing"

	"github.com/aoc/aoc/internal/shipped/wire"
)

func filter(chunks ...string) (shown, crash string) {
	var out strings.Builder
	f := printFilter{out: &out, bell: func() { out.WriteString("<bell>") }}
	for _, chunk := range chunks {
		f.write([]byte(chunk))
	}
	crash = f.finish()
	return out.String(), crash
}

func TestBellsAreHeardHoweverOutputIsCut(t *testing.T) {
	const output = "a\x00b" + wire.Bell + wire.Bell + "c\x00"
	for i := range len(output) {
		if shown, _ := filter(output[:i], output[i:]); shown != "a\x00b<bell><bell>c\x00" {
			t.Errorf("cut at %d: got %q", i, shown)
		}
	}
}

func TestOnlyARealTraceIsHeldBack(t *testing.T) {
	const trace = "panic: boom\n\ngoroutine 7 [running]:\nmain.f()\n"
	for _, c := range []struct {
		chunks       []string
		shown, crash string
	}{
		{[]string{"no newline", trace}, "no newline", trace},
		{[]string{"panic: recovered\n", "more\n", trace}, "panic: recovered\nmore\n", trace},
		{[]string{trace, wire.Bell}, trace + "<bell>", ""},
		{[]string{"panic: only a print\n"}, "panic: only a print\n", ""},
	} {
		if shown, crash := filter(c.chunks...); shown != c.shown || crash != c.crash {
			t.Errorf("%q: showed %q and held %q", c.chunks, shown, crash)
		}
	}
}

func TestATimingPrintIsShownAtOnce(t *testing.T) {
	var out strings.Builder
	f := printFilter{out: &out}
	if f.write([]byte("runtime: 3ms\n")); out.String() != "runtime: 3ms\n" {
		t.Errorf("showed %q", out.String())
	}
}
