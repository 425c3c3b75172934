package decode

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(byteOrderMark + text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	const want = "  <a> \n\n🎄 "
	crlf := strings.ReplaceAll(want, "\n", "\r\n")
	for _, raw := range []string{
		want, want + "\n\n", crlf + "\r\n", strings.ReplaceAll(want, "\n", "\r"), strings.ReplaceAll(want, "\n", "\r\r\n"),
		byteOrderMark + crlf, inUTF16(crlf, binary.LittleEndian), inUTF16(want+"\n", binary.BigEndian),
	} {
		if got, err := Input("f", strings.NewReader(raw)); got != want || err != nil {
			t.Errorf("%q gives %q, %v", raw, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for raw, want := range map[string]string{
		"":                                  "f:1:1: this is empty",
		" \n\n":                             "f:1:1: this is empty",
		"Puzzle inputs differ by user. ":    "f:1:1: this is the site's request to log in",
		"\n<!DOCTYPE html>\n<html>":         "f:1:1: this is an HTML page",
		"404 Not Found":                     "f:1:1: this is an error message",
		"ab\r\né\xff":                       "f: not text",
		"1\x002\x00":                        "f: not text",
		inUTF16("ab", binary.BigEndian)[:5]: "f: not text",
		"\xff\xfe\x00\xd8a\x00":             "f: not text",
	} {
		if _, err := Input("f", strings.NewReader(raw)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", raw, err, want)
		}
	}
}

func TestHugeFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, MaxSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := InputFile("f", path); err == nil || !strings.Contains(err.Error(), "over 64 MiB") {
		t.Errorf("got %v", err)
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{"a\r\nb\n", "\xff\xfea\x00\x00\xd8", "\xfe\xff\x00", byteOrderMark + byteOrderMark + "\r"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		text, err := Text("f", raw)
		if err != nil {
			return
		}
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") || strings.HasSuffix(text, "\n") {
			t.Fatalf("%q gives %q", raw, text)
		}
		if again, err := Text("f", []byte(inUTF16(text, binary.LittleEndian))); again != text || err != nil {
			t.Fatalf("%q, saved as UTF-16, gives %q, %v", text, again, err)
		}
	})
}
