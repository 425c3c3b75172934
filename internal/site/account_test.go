package site

import (
	"sync"
	"testing"

	"github.com/aoc/aoc/internal/site/sitetest"
)

func TestOfSeveralClientsOneAsksForTheAccount(t *testing.T) {
	r := newRig(t, sitetest.Token)
	var all sync.WaitGroup
	for range 8 {
		c := r.client()
		all.Go(func() {
			if id, err := c.Account(t.Context()); id != "1001" {
				t.Errorf("got %q, %v", id, err)
			}
		})
	}
	all.Wait()
	r.wantRequests(1)
}
