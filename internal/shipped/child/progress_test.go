package child

import (
	"sync"
	"testing"
)

func TestMeterKeepsUpWithALoop(t *testing.T) {
	const total = 1_000_000
	var m meter
	for i := range int64(total / 2) {
		m.set(i, total)
	}
	if done, got, news := m.read(); !news || got != total || done < total/2-total/1000-1 || done >= total/2 {
		t.Errorf("half way, got %d of %d, news: %v", done, got, news)
	}
	if _, _, news := m.read(); news {
		t.Error("a second read has news")
	}
	m.set(total/2, total) // however small, a step after a read counts
	if done, _, news := m.read(); done != total/2 || !news {
		t.Errorf("got %d, news: %v", done, news)
	}
}

func TestMeterKeepsDoneWithItsTotal(t *testing.T) {
	var m meter
	var all sync.WaitGroup
	for n := range int64(4) {
		all.Go(func() {
			for range 1000 {
				m.set(n, 2*n)
				if done, total, _ := m.read(); total != 2*done {
					t.Errorf("got %d of %d", done, total)
				}
			}
		})
	}
	all.Wait()
}

func BenchmarkProgress(b *testing.B) {
	var l Link
	for i := 0; b.Loop(); i++ {
		l.Progress(i, 1<<30)
	}
}
