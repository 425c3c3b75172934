package store

import (
	"context"
	"errors"
	"path/filepath"
	"testing"
)

func TestLockContextGivesUpAndKeepsNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	unlock, err := LockContext(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := LockContext(ctx, path); !errors.Is(err, context.Canceled) {
		t.Errorf("a held lock gave %v", err)
	}
	unlock()
	if unlock, err = LockContext(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	unlock()
}
