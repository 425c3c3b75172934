package runner

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestOnlyMacOSGetsACopyOfTheWorker(t *testing.T) {
	dir := t.TempDir()
	last := filepath.Join(dir, "worker")
	if err := os.WriteFile(last, []byte("program"), 0o755); err != nil {
		t.Fatal(err)
	}
	original, _ := os.Stat(last)
	for goos, linked := range map[string]bool{"darwin": false, "linux": true, "windows": true} {
		path := filepath.Join(dir, goos)
		if err := duplicate(goos, last, path); err != nil {
			t.Fatal(err)
		}
		info, _ := os.Stat(path)
		content, _ := os.ReadFile(path)
		if os.SameFile(original, info) != linked || string(content) != "program" || info.Mode()&0o100 == 0 && runtime.GOOS != "windows" {
			t.Errorf("%s: got %q, mode %v, linked %v", goos, content, info.Mode(), os.SameFile(original, info))
		}
	}
}
