package store

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/aoc/aoc/internal/shipped/decode"
)

type tally struct{ N int }

func addOne(t *tally) error { t.N++; return nil }

func TestConcurrentUpdatesAllCount(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "tally.json")
	var updates sync.WaitGroup
	for range 8 {
		updates.Go(func() {
			if err := Update(path, 1, addOne); err != nil {
				t.Error(err)
			}
		})
	}
	updates.Wait()
	if got, err := Read[tally](path, 1); got.N != 8 || err != nil {
		t.Errorf("got %v, %v; want 8", got, err)
	}
}

func TestNewerAndDamagedFilesAreLeftAlone(t *testing.T) {
	for content, want := range map[string]string{
		`{"version":2,"N":"new"}`: "newer than this aoc", `{"version":1,"N":`: "damaged", `{"N":1}`: "damaged", "": "damaged",
	} {
		path := filepath.Join(t.TempDir(), "tally.json")
		if err := WriteFile(path, []byte(content)); err != nil {
			t.Fatal(err)
		}
		if err := Update(path, 1, addOne); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
		if after, err := os.ReadFile(path); string(after) != content || err != nil {
			t.Errorf("%s became %s, %v", content, after, err)
		}
	}
}

func TestAnEncryptedFileIsNotCalledDamaged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tally.json")
	if err := WriteFile(path, []byte("\x00GITCRYPT\x00\x9f")); err != nil {
		t.Fatal(err)
	}
	_, inputErr := decode.InputFile("input", path)
	for _, err := range []error{Update(path, 1, addOne), inputErr} {
		if err == nil || !strings.HasSuffix(err.Error(), "is encrypted; run git-crypt unlock") {
			t.Errorf("got %v", err)
		}
	}
}
